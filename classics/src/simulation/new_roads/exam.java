// Put each road into a set, as its two ends with the smaller first.
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    private static final int[][] STEPS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int solution(String dirs) {
        // Lists are compared by their contents, which arrays are not.
        Set<List<Integer>> roads = new HashSet<>();
        int x = 0;
        int y = 0;
        for (char direction : dirs.toCharArray()) {
            int[] step = STEPS["UDRL".indexOf(direction)];
            int toX = x + step[0];
            int toY = y + step[1];
            if (Math.abs(toX) <= 5 && Math.abs(toY) <= 5) {
                boolean isFromSmaller = x < toX || y < toY;
                roads.add(isFromSmaller ? List.of(x, y, toX, toY) : List.of(toX, toY, x, y));
                x = toX;
                y = toY;
            }
        }
        return roads.size();
    }
}
