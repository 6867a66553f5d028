// Search breadth first over the squares where the robot can stop.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(String[] board) {
        // Only where the robot stops, and not where it passes.
        boolean[][] hasStopped = new boolean[board.length][board[0].length()];
        Queue<int[]> queue = new ArrayDeque<>(); // Row, column and moves so far.
        for (int y = 0; y < board.length; y++) {
            int x = board[y].indexOf('R');
            if (x != -1) {
                hasStopped[y][x] = true;
                queue.add(new int[] {y, x, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            if (board[square[0]].charAt(square[1]) == 'G') {
                return square[2];
            }
            for (int[] step : STEPS) {
                int y = square[0];
                int x = square[1];
                while (isOpen(board, y + step[0], x + step[1])) {
                    y += step[0];
                    x += step[1];
                }
                if (!hasStopped[y][x]) {
                    hasStopped[y][x] = true;
                    queue.add(new int[] {y, x, square[2] + 1});
                }
            }
        }
        return -1;
    }

    private boolean isOpen(String[] board, int y, int x) {
        boolean isOnBoard = 0 <= y && y < board.length && 0 <= x && x < board[y].length();
        return isOnBoard && board[y].charAt(x) != 'D';
    }
}
