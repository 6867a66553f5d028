// Kruskal: from the cheapest bridge up, build each one that joins two groups.
import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public int solution(int n, int[][] costs) {
        Arrays.sort(costs, Comparator.comparingInt(bridge -> bridge[2]));
        // Union-find: following these pointers ends at the leader of an island's group.
        int[] pointsTo = new int[n];
        Arrays.setAll(pointsTo, island -> island);
        int total = 0;
        for (int[] bridge : costs) {
            int a = leader(pointsTo, bridge[0]);
            int b = leader(pointsTo, bridge[1]);
            if (a != b) {
                pointsTo[a] = b; // Moving a leader moves its whole group.
                total += bridge[2];
            }
        }
        return total;
    }

    private int leader(int[] pointsTo, int island) {
        if (pointsTo[island] != island) {
            // Point straight at the leader, so that the next search is short.
            pointsTo[island] = leader(pointsTo, pointsTo[island]);
        }
        return pointsTo[island];
    }
}
