// A higher level is never slower, so binary search for the lowest that ends in time.
import java.util.Arrays;

class Solution {
    public int solution(int[] diffs, int[] times, long limit) {
        int low = 1;
        int high = Arrays.stream(diffs).max().getAsInt();
        while (low < high) {
            int level = (low + high) / 2;
            if (totalTime(diffs, times, level) <= limit) {
                high = level;
            } else {
                low = level + 1;
            }
        }
        return low;
    }

    private long totalTime(int[] diffs, int[] times, int level) {
        long total = times[0]; // The first puzzle is never failed.
        for (int i = 1; i < diffs.length; i++) {
            long failures = Math.max(diffs[i] - level, 0);
            total += failures * (times[i] + times[i - 1]) + times[i];
        }
        return total;
    }
}
