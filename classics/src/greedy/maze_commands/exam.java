// At each step, take the earliest letter that keeps the exit within reach.
class Solution {
    private static final String LETTERS = "dlru"; // Alphabetical.
    private static final int[][] MOVES = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

    public String solution(int n, int m, int x, int y, int r, int c, int k) {
        int spare = k - Math.abs(x - r) - Math.abs(y - c);
        // Spare steps can be used up only in pairs, there and back.
        if (spare < 0 || spare % 2 == 1) {
            return "impossible";
        }
        StringBuilder walk = new StringBuilder();
        for (int left = k - 1; left >= 0; left--) {
            for (int move = 0; move < 4; move++) {
                int row = x + MOVES[move][0];
                int column = y + MOVES[move][1];
                int distance = Math.abs(row - r) + Math.abs(column - c);
                if (1 <= row && row <= n && 1 <= column && column <= m && distance <= left) {
                    walk.append(LETTERS.charAt(move));
                    x = row;
                    y = column;
                    break;
                }
            }
        }
        return walk.toString();
    }
}
