// Count upwards until the number of ones is the same again, which it is by 2n.
class Solution {
    public int solution(int n) {
        int ones = Integer.bitCount(n);
        int next = n + 1;
        while (Integer.bitCount(next) != ones) {
            next++;
        }
        return next;
    }
}
