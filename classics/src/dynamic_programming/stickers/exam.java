// Open the ring into a strip without the first sticker, and one without the last.
class Solution {
    public int solution(int[] sticker) {
        int count = sticker.length;
        if (count == 1) {
            return sticker[0]; // Both strips would be empty.
        }
        return Math.max(bestOfStrip(sticker, 1, count), bestOfStrip(sticker, 0, count - 1));
    }

    private int bestOfStrip(int[] sticker, int start, int end) {
        // The best sums so far, with the latest sticker peeled and with it skipped.
        int peeled = 0;
        int skipped = 0;
        for (int i = start; i < end; i++) {
            int best = Math.max(peeled, skipped);
            peeled = skipped + sticker[i];
            skipped = best;
        }
        return Math.max(peeled, skipped);
    }
}
