// Search the empty squares from outside, and take the containers that the search meets.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final char EMPTY = '\0'; // What a new array is filled with.

    public int solution(String[] storage, String[] requests) {
        int width = storage[0].length();
        // A ring of empty squares joins all of the outside.
        char[][] floor = new char[storage.length + 2][width + 2];
        for (int y = 0; y < storage.length; y++) {
            storage[y].getChars(0, width, floor[y + 1], 1);
        }
        int left = storage.length * width;
        for (String request : requests) {
            char kind = request.charAt(0);
            left -= request.length() == 1 ? forklift(floor, kind) : crane(floor, kind);
        }
        return left;
    }

    private int crane(char[][] floor, char kind) {
        int taken = 0;
        for (char[] row : floor) {
            for (int x = 0; x < row.length; x++) {
                if (row[x] == kind) {
                    row[x] = EMPTY;
                    taken++;
                }
            }
        }
        return taken;
    }

    private int forklift(char[][] floor, char kind) {
        int height = floor.length;
        int width = floor[0].length;
        boolean[][] seen = new boolean[height][width];
        seen[0][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        int taken = 0;
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            for (int[] step : STEPS) {
                int y = square[0] + step[0];
                int x = square[1] + step[1];
                if (0 <= y && y < height && 0 <= x && x < width && !seen[y][x]) {
                    seen[y][x] = true;
                    if (floor[y][x] == EMPTY) {
                        queue.add(new int[] {y, x});
                    } else if (floor[y][x] == kind) {
                        floor[y][x] = EMPTY; // Seen and not queued, so not passed through.
                        taken++;
                    }
                }
            }
        }
        return taken;
    }
}
