// Divide each dark stretch by the 2w + 1 buildings that a station reaches, rounding up.
class Solution {
    public int solution(int n, int[] stations, int w) {
        int reach = 2 * w + 1;
        int firstDark = 1;
        int added = 0;
        for (int station : stations) {
            added += stationsFor(station - w - firstDark, reach);
            firstDark = station + w + 1;
        }
        // One more stretch may lie beyond the last station.
        return added + stationsFor(n + 1 - firstDark, reach);
    }

    // The length is negative where stations overlap, or reach past an end of the row.
    private int stationsFor(int length, int reach) {
        return length <= 0 ? 0 : (length + reach - 1) / reach;
    }
}
