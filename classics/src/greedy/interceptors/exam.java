// In order of end, fire just before the end of each missile that is still flying.
import java.util.Arrays;

class Solution {
    public int solution(int[][] targets) {
        Arrays.sort(targets, (a, b) -> Integer.compare(a[1], b[1]));
        int shots = 0;
        int firedBefore = 0;
        for (int[] target : targets) {
            // The last shot was just short of firedBefore, so it misses a start there.
            if (target[0] >= firedBefore) {
                shots++;
                firedBefore = target[1];
            }
        }
        return shots;
    }
}
