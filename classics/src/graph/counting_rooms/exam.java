// A new line that ends on a point which is already drawn closes one more room.
import java.util.HashSet;
import java.util.Set;

class Solution {
    private static final int[][] STEPS = {
        {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    };
    // A point is the one number x * SPAN + y. Even a sum of two y's is within 400,000 of 0.
    private static final long SPAN = 1_000_000;

    public int solution(int[] arrows) {
        long pen = 0;
        Set<Long> points = new HashSet<>();
        points.add(pen);
        Set<Long> lines = new HashSet<>();
        int rooms = 0;
        for (int arrow : arrows) {
            // Two half steps, so that diagonals cross at a point.
            for (int half = 0; half < 2; half++) {
                long next = pen + STEPS[arrow][0] * SPAN + STEPS[arrow][1];
                // No two half steps share a midpoint, so the sum of the ends names a line.
                boolean isNewLine = lines.add(pen + next);
                boolean isNewPoint = points.add(next);
                if (isNewLine && !isNewPoint) {
                    rooms++;
                }
                pen = next;
            }
        }
        return rooms;
    }
}
