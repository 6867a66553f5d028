// For each cell, find the largest square that has its bottom right corner there.
class Solution {
    public int solution(int[][] board) {
        // A margin of zeros above and to the left spares the edges a special case.
        int[] above = new int[board[0].length + 1];
        int longest = 0;
        for (int[] row : board) {
            int[] sides = new int[above.length];
            for (int x = 0; x < row.length; x++) {
                if (row[x] == 1) {
                    sides[x + 1] = 1 + Math.min(sides[x], Math.min(above[x], above[x + 1]));
                    longest = Math.max(longest, sides[x + 1]);
                }
            }
            above = sides;
        }
        return longest * longest;
    }
}
