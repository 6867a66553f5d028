// Breadth first: squares leave the queue in order of their distance from the start.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(int[][] maps) {
        int height = maps.length;
        int width = maps[0].length;
        int[][] distance = new int[height][width]; // 0 means not yet reached.
        distance[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] square = queue.poll();
            for (int[] step : STEPS) {
                int y = square[0] + step[0];
                int x = square[1] + step[1];
                boolean isInside = 0 <= y && y < height && 0 <= x && x < width;
                if (isInside && maps[y][x] == 1 && distance[y][x] == 0) {
                    // Mark it as it is queued, so that it is queued only once.
                    distance[y][x] = distance[square[0]][square[1]] + 1;
                    queue.add(new int[] {y, x});
                }
            }
        }
        int answer = distance[height - 1][width - 1];
        return answer == 0 ? -1 : answer;
    }
}
