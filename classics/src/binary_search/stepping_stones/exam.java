// Binary search for the longest gap that takes at most n removals.
import java.util.Arrays;

class Solution {
    public int solution(int distance, int[] rocks, int n) {
        // If the goal is too near, the last rock kept goes instead, which also costs one.
        int[] places = Arrays.copyOf(rocks, rocks.length + 1);
        places[rocks.length] = distance;
        Arrays.sort(places);
        int possible = 0;
        int tooLong = distance + 1;
        while (tooLong - possible > 1) {
            int gap = possible + (tooLong - possible) / 2;
            if (removalsFor(gap, places) <= n) {
                possible = gap;
            } else {
                tooLong = gap;
            }
        }
        return possible;
    }

    private int removalsFor(int gap, int[] places) {
        int lastKept = 0;
        int removed = 0;
        for (int place : places) {
            if (place - lastKept < gap) {
                removed++;
            } else {
                lastKept = place;
            }
        }
        return removed;
    }
}
