// Grow the set of visited nodes by one child at a time, and enter each set only once.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] info, int[][] edges) {
        return grow(info, edges, 1, 1, 0, new HashSet<>());
    }

    // `visited` has one bit for each node.
    private int grow(int[] info, int[][] edges, int visited, int sheep, int wolves, Set<Integer> seen) {
        if (wolves >= sheep || !seen.add(visited)) {
            return 0;
        }
        int most = sheep;
        for (int[] edge : edges) {
            int parent = edge[0];
            int child = edge[1];
            // Walking back is free, so any child of a visited node can be next.
            if ((visited & (1 << parent)) != 0 && (visited & (1 << child)) == 0) {
                int wolf = info[child];
                int grown = visited | (1 << child);
                most = Math.max(most, grow(info, edges, grown, sheep + 1 - wolf, wolves + wolf, seen));
            }
        }
        return most;
    }
}
