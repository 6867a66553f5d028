// Write runs of n, n - 1, ... 1 numbers, going down, right and up by turns.
class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, -1}};

    public int[] solution(int n) {
        int[] triangle = new int[n * (n + 1) / 2];
        int y = -1; // Above the top, so that the first step lands on it.
        int x = 0;
        int number = 0;
        for (int run = 0; run < n; run++) {
            int[] step = STEPS[run % 3];
            for (int i = 0; i < n - run; i++) {
                y += step[0];
                x += step[1];
                // The rows above have 1 + 2 + ... + y squares.
                triangle[y * (y + 1) / 2 + x] = ++number;
            }
        }
        return triangle;
    }
}
