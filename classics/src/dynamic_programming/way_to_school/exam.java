// The ways into a dry square are those from above it plus those from its left.
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        boolean[][] isFlooded = new boolean[n + 1][m + 1];
        for (int[] puddle : puddles) {
            isFlooded[puddle[1]][puddle[0]] = true; // A puddle is [x, y], so its row is second.
        }
        // Row 0 and column 0 lie outside the grid, and no way comes from there.
        int[][] ways = new int[n + 1][m + 1];
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (y == 1 && x == 1) {
                    ways[y][x] = 1;
                } else if (!isFlooded[y][x]) {
                    ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007;
                }
            }
        }
        return ways[n][m];
    }
}
