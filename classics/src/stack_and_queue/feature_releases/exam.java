// Work out each feature's days: one that takes longer than all before it starts a release.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] progresses, int[] speeds) {
        int[] releases = new int[progresses.length];
        int count = 0;
        int releaseDay = 0;
        for (int i = 0; i < progresses.length; i++) {
            int days = (100 - progresses[i] + speeds[i] - 1) / speeds[i]; // Rounded up.
            if (days > releaseDay) {
                releaseDay = days;
                count++;
            }
            releases[count - 1]++; // The feature joins the latest release.
        }
        return Arrays.copyOf(releases, count);
    }
}
