// Add numbers at the top of a run, and drop them at the bottom while its sum is over n.
class Solution {
    public int solution(int n) {
        int first = 1;
        int sum = 0; // first + ... + last
        int ways = 0;
        for (int last = 1; last <= n; last++) {
            sum += last;
            while (sum > n) {
                sum -= first++;
            }
            if (sum == n) {
                ways++;
            }
        }
        return ways;
    }
}
