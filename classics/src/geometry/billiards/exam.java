// Mirror the ball in each wall, and take the nearest image that it does not hide.
class Solution {
    public int[] solution(int m, int n, int startX, int startY, int[][] balls) {
        int[] answer = new int[balls.length];
        for (int i = 0; i < balls.length; i++) {
            int x = balls[i][0];
            int y = balls[i][1];
            int best = Integer.MAX_VALUE;
            // A wall is of no use if the ball lies straight between it and the start.
            if (!(y == startY && x < startX)) {
                best = Math.min(best, squaredLength(-x - startX, y - startY));
            }
            if (!(y == startY && x > startX)) {
                best = Math.min(best, squaredLength(2 * m - x - startX, y - startY));
            }
            if (!(x == startX && y < startY)) {
                best = Math.min(best, squaredLength(x - startX, -y - startY));
            }
            if (!(x == startX && y > startY)) {
                best = Math.min(best, squaredLength(x - startX, 2 * n - y - startY));
            }
            answer[i] = best;
        }
        return answer;
    }

    private int squaredLength(int across, int along) {
        return across * across + along * along;
    }
}
