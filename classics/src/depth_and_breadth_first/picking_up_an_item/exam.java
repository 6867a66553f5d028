// Double every coordinate, and search breadth first along the points of the edge.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        // Doubled, two points of the edge are neighbours only if the edge joins them.
        boolean[][] isSeen = new boolean[102][102];
        isSeen[2 * characterX][2 * characterY] = true;
        Queue<int[]> queue = new ArrayDeque<>(); // x, y and half steps so far.
        queue.add(new int[] {2 * characterX, 2 * characterY, 0});
        while (true) {
            int[] point = queue.poll();
            if (point[0] == 2 * itemX && point[1] == 2 * itemY) {
                return point[2] / 2;
            }
            for (int[] step : STEPS) {
                int x = point[0] + step[0];
                int y = point[1] + step[1];
                if (!isSeen[x][y] && isOnEdge(rectangle, x, y)) {
                    isSeen[x][y] = true;
                    queue.add(new int[] {x, y, point[2] + 1});
                }
            }
        }
    }

    // Whether a doubled point is on some rectangle, and strictly inside none.
    private boolean isOnEdge(int[][] rectangle, int x, int y) {
        boolean isOn = false;
        for (int[] corners : rectangle) {
            int x1 = 2 * corners[0];
            int y1 = 2 * corners[1];
            int x2 = 2 * corners[2];
            int y2 = 2 * corners[3];
            if (x1 < x && x < x2 && y1 < y && y < y2) {
                return false;
            }
            isOn |= x1 <= x && x <= x2 && y1 <= y && y <= y2;
        }
        return isOn;
    }
}
