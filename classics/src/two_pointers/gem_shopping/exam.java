// Add shelves at the right of a run, and drop a gem at its left while the run has another.
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;

class Solution {
    public int[] solution(String[] gems) {
        int allKinds = new HashSet<>(Arrays.asList(gems)).size();
        // No count ever falls to 0, so the map's size is the number of kinds in the run.
        Map<String, Integer> inRun = new HashMap<>();
        int[] best = {1, gems.length};
        int first = 0;
        for (int last = 0; last < gems.length; last++) {
            inRun.merge(gems[last], 1, Integer::sum);
            while (inRun.get(gems[first]) > 1) {
                inRun.merge(gems[first], -1, Integer::sum);
                first++;
            }
            if (inRun.size() == allKinds && last - first < best[1] - best[0]) {
                best = new int[] {first + 1, last + 1};
            }
        }
        return best;
    }
}
