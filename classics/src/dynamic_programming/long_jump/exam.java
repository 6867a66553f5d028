// The last jump came from one square back or from two, so add up those two counts.
class Solution {
    public long solution(int n) {
        int[] ways = new int[n + 1];
        ways[0] = 1; // The one way to square 0 is not to jump at all.
        ways[1] = 1;
        for (int square = 2; square <= n; square++) {
            ways[square] = (ways[square - 1] + ways[square - 2]) % 1_234_567;
        }
        return ways[n];
    }
}
