// Sort the most cited first, and count the papers that reach their own rank.
import java.util.Arrays;

class Solution {
    public int solution(int[] citations) {
        Arrays.sort(citations); // An int[] sorts only upwards, so read it from the end.
        int papers = citations.length;
        int h = 0;
        // The next paper has rank h + 1, and needs that many citations.
        while (h < papers && citations[papers - 1 - h] >= h + 1) {
            h++;
        }
        return h;
    }
}
