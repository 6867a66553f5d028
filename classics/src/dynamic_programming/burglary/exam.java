// Break the circle into two streets, and along each keep the best haul so far.
class Solution {
    public int solution(int[] money) {
        int n = money.length;
        // The first and the last house are neighbours, so one of them is spared.
        return Math.max(bestAlong(money, 1, n), bestAlong(money, 0, n - 1));
    }

    private int bestAlong(int[] money, int start, int end) {
        int twoBefore = 0;
        int oneBefore = 0;
        for (int house = start; house < end; house++) {
            // Spare this house, or rob it and spare the one before.
            int best = Math.max(oneBefore, twoBefore + money[house]);
            twoBefore = oneBefore;
            oneBefore = best;
        }
        return oneBefore;
    }
}
