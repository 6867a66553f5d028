// Write out each robot's trail, and count the robots on each square at each second.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    // Above any column, so row * SIDE + column names one square.
    private static final int SIDE = 101;

    public int solution(int[][] points, int[][] routes) {
        List<List<Integer>> trails = new ArrayList<>();
        int seconds = 0;
        for (int[] route : routes) {
            List<Integer> trail = trailOf(points, route);
            trails.add(trail);
            seconds = Math.max(seconds, trail.size());
        }
        int risks = 0;
        for (int second = 0; second < seconds; second++) {
            Map<Integer, Integer> robotsOn = new HashMap<>();
            for (List<Integer> trail : trails) {
                if (second >= trail.size()) {
                    continue; // This robot is gone.
                }
                // The second robot on a square makes a risk, and a third adds none.
                if (robotsOn.merge(trail.get(second), 1, Integer::sum) == 2) {
                    risks++;
                }
            }
        }
        return risks;
    }

    private List<Integer> trailOf(int[][] points, int[] route) {
        int row = points[route[0] - 1][0];
        int column = points[route[0] - 1][1];
        List<Integer> trail = new ArrayList<>();
        trail.add(row * SIDE + column); // Only the first point is added without a move.
        for (int point : route) {
            int[] goal = points[point - 1];
            while (row != goal[0] || column != goal[1]) {
                if (row != goal[0]) {
                    row += Integer.signum(goal[0] - row);
                } else {
                    column += Integer.signum(goal[1] - column);
                }
                trail.add(row * SIDE + column);
            }
        }
        return trail;
    }
}
