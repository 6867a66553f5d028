// Dijkstra, with each square as two nodes: entered horizontally, and vertically.
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    private static final int HORIZONTAL = 0;
    private static final int VERTICAL = 1;
    private static final int[][] STEPS = {
        {0, 1, HORIZONTAL}, {0, -1, HORIZONTAL}, {1, 0, VERTICAL}, {-1, 0, VERTICAL},
    };

    public int solution(int[][] board) {
        int n = board.length;
        boolean[][][] isSettled = new boolean[n][n][2];
        // Each entry is {cost, row, column, axis}, and the cheapest comes out first.
        Queue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        // Start on both axes, so that the first step is no corner.
        heap.add(new int[] {0, 0, 0, HORIZONTAL});
        heap.add(new int[] {0, 0, 0, VERTICAL});
        while (true) {
            int[] entry = heap.poll();
            int cost = entry[0];
            int row = entry[1];
            int column = entry[2];
            int axis = entry[3];
            if (row == n - 1 && column == n - 1) {
                return cost;
            }
            if (isSettled[row][column][axis]) {
                continue;
            }
            isSettled[row][column][axis] = true;
            for (int[] step : STEPS) {
                int y = row + step[0];
                int x = column + step[1];
                if (0 <= y && y < n && 0 <= x && x < n && board[y][x] == 0) {
                    heap.add(new int[] {cost + (step[2] == axis ? 100 : 600), y, x, step[2]});
                }
            }
        }
    }
}
