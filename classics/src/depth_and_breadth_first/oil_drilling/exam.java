// Search each pool once, and add its size to every column that it spans.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(int[][] land) {
        int[] totals = new int[land[0].length];
        for (int y = 0; y < land.length; y++) {
            for (int x = 0; x < totals.length; x++) {
                if (land[y][x] == 1) {
                    drain(land, y, x, totals);
                }
            }
        }
        return Arrays.stream(totals).max().getAsInt();
    }

    // Empties the pool at a square, and adds its size to the totals of its columns.
    private void drain(int[][] land, int row, int column, int[] totals) {
        int size = 0;
        int leftmost = column;
        int rightmost = column;
        land[row][column] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            size++;
            leftmost = Math.min(leftmost, square[1]);
            rightmost = Math.max(rightmost, square[1]);
            for (int[] step : STEPS) {
                int y = square[0] + step[0];
                int x = square[1] + step[1];
                if (0 <= y && y < land.length && 0 <= x && x < totals.length && land[y][x] == 1) {
                    land[y][x] = 0;
                    queue.add(new int[] {y, x});
                }
            }
        }
        // A pool is connected, so it skips no column.
        for (int x = leftmost; x <= rightmost; x++) {
            totals[x] += size;
        }
    }
}
