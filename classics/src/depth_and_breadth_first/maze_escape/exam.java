// Two breadth-first searches: from the start to the lever, and from there to the exit.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(String[] maps) {
        int toLever = stepsBetween(maps, 'S', 'L');
        int toExit = stepsBetween(maps, 'L', 'E');
        return toLever == -1 || toExit == -1 ? -1 : toLever + toExit;
    }

    private int stepsBetween(String[] maps, char start, char goal) {
        int height = maps.length;
        int width = maps[0].length();
        // Each search has its own copy, and walls up the squares that it has seen.
        char[][] maze = new char[height][];
        Queue<int[]> queue = new ArrayDeque<>(); // Row, column and steps so far.
        for (int y = 0; y < height; y++) {
            maze[y] = maps[y].toCharArray();
            int x = maps[y].indexOf(start);
            if (x != -1) {
                maze[y][x] = 'X';
                queue.add(new int[] {y, x, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            for (int[] step : STEPS) {
                int y = square[0] + step[0];
                int x = square[1] + step[1];
                if (0 <= y && y < height && 0 <= x && x < width && maze[y][x] != 'X') {
                    if (maze[y][x] == goal) {
                        return square[2] + 1;
                    }
                    maze[y][x] = 'X';
                    queue.add(new int[] {y, x, square[2] + 1});
                }
            }
        }
        return -1;
    }
}
