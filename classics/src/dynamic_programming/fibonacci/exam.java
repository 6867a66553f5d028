// Go upwards from F(0), and keep only the remainders of the last two numbers.
class Solution {
    public int solution(int n) {
        int current = 0; // F(i)
        int next = 1; // F(i + 1)
        for (int i = 0; i < n; i++) {
            // Take the remainder at every step, before anything can overflow.
            int sum = (current + next) % 1_234_567;
            current = next;
            next = sum;
        }
        return current;
    }
}
