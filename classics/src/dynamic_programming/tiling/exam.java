// A floor ends with one upright tile or two lying ones, so add the last two counts.
class Solution {
    public int solution(int n) {
        int narrower = 1; // For width 0, whose one way is to lay nothing.
        int ways = 1; // For width 1.
        for (int width = 2; width <= n; width++) {
            // Two remainders add up to at most 2,000,000,012, which still fits in an int.
            int wider = (narrower + ways) % 1_000_000_007;
            narrower = ways;
            ways = wider;
        }
        return ways;
    }
}
