// Count the running servers hour by hour, and add only what is lacking.
import java.util.Arrays;

class Solution {
    public int solution(int[] players, int m, int k) {
        int[] added = new int[players.length];
        int running = 0;
        for (int hour = 0; hour < players.length; hour++) {
            if (hour >= k) {
                running -= added[hour - k]; // These stop as this hour begins.
            }
            added[hour] = Math.max(players[hour] / m - running, 0);
            running += added[hour];
        }
        return Arrays.stream(added).sum();
    }
}
