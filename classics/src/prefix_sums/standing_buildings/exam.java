// Mark only the four corners of each skill, and spread them all with one prefix sum.
class Solution {
    public int solution(int[][] board, int[][] skill) {
        int height = board.length;
        int width = board[0].length;
        // The extra row and column take the marks that fall just outside the board.
        int[][] marks = new int[height + 1][width + 1];
        for (int[] used : skill) {
            int top = used[1];
            int left = used[2];
            int bottom = used[3];
            int right = used[4];
            int change = used[0] == 1 ? -used[5] : used[5];
            marks[top][left] += change;
            marks[top][right + 1] -= change;
            marks[bottom + 1][left] -= change;
            marks[bottom + 1][right + 1] += change; // Here it was cancelled twice.
        }

        int[] downTheColumn = new int[width];
        int standing = 0;
        for (int y = 0; y < height; y++) {
            int alongTheRow = 0;
            for (int x = 0; x < width; x++) {
                alongTheRow += marks[y][x];
                downTheColumn[x] += alongTheRow;
                if (board[y][x] + downTheColumn[x] > 0) {
                    standing++;
                }
            }
        }
        return standing;
    }
}
