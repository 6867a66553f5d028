// From each square of land that is left, search its island breadth first and sink it.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int[] solution(String[] maps) {
        char[][] grid = Arrays.stream(maps).map(String::toCharArray).toArray(char[][]::new);
        List<Integer> islands = new ArrayList<>();
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < grid[0].length; x++) {
                if (grid[y][x] != 'X') {
                    islands.add(sinkIsland(grid, y, x));
                }
            }
        }
        if (islands.isEmpty()) {
            return new int[] {-1};
        }
        return islands.stream().mapToInt(Integer::intValue).sorted().toArray();
    }

    private int sinkIsland(char[][] grid, int row, int column) {
        int days = grid[row][column] - '0';
        grid[row][column] = 'X';
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, column});
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            for (int[] step : STEPS) {
                int y = square[0] + step[0];
                int x = square[1] + step[1];
                if (0 <= y && y < grid.length && 0 <= x && x < grid[0].length && grid[y][x] != 'X') {
                    days += grid[y][x] - '0';
                    grid[y][x] = 'X'; // Sunk as it enters the queue, so it enters only once.
                    queue.add(new int[] {y, x});
                }
            }
        }
        return days;
    }
}
