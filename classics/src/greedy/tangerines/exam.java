// Count each size, and take whole sizes, the commonest first, until there are enough.
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int solution(int k, int[] tangerine) {
        Map<Integer, Integer> countOf = new HashMap<>();
        for (int size : tangerine) {
            countOf.merge(size, 1, Integer::sum);
        }
        // From here on only the counts matter, and not whose they are.
        List<Integer> counts = new ArrayList<>(countOf.values());
        counts.sort(Collections.reverseOrder());
        int taken = 0;
        int sizes = 0;
        while (taken < k) {
            taken += counts.get(sizes);
            sizes++;
        }
        return sizes;
    }
}
