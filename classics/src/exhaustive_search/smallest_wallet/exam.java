// Turn every card so that its long side lies the same way.
class Solution {
    public int solution(int[][] sizes) {
        int longSide = 0;
        int shortSide = 0;
        // The wallet's two sides may come from different cards.
        for (int[] card : sizes) {
            longSide = Math.max(longSide, Math.max(card[0], card[1]));
            shortSide = Math.max(shortSide, Math.min(card[0], card[1]));
        }
        return longSide * shortSide;
    }
}
