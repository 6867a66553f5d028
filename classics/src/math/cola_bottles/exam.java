// Trade all that you can at once, and keep the remainder for the next round.
class Solution {
    public int solution(int a, int b, int n) {
        int empty = n;
        int received = 0;
        while (empty >= a) {
            int full = empty / a * b; // Divide first: only whole trades count.
            received += full;
            empty = empty % a + full;
        }
        return received;
    }
}
