// Keep each column as a list from the bottom up: dropping blocks from it is the fall.
class Solution {
    public int solution(int m, int n, String[] board) {
        StringBuilder[] columns = new StringBuilder[n];
        for (int x = 0; x < n; x++) {
            columns[x] = new StringBuilder();
            for (int row = m - 1; row >= 0; row--) {
                columns[x].append(board[row].charAt(x));
            }
        }
        int vanished = 0;
        while (true) {
            boolean[][] isMarked = markSquares(m, n, columns);
            int before = vanished;
            for (int x = 0; x < n; x++) {
                // From the top down, so that a deletion moves no block that is still to go.
                for (int y = m - 1; y >= 0; y--) {
                    if (isMarked[x][y]) {
                        columns[x].deleteCharAt(y);
                        vanished++;
                    }
                }
            }
            if (vanished == before) {
                return vanished;
            }
        }
    }

    // Only marks, since squares may overlap.
    private boolean[][] markSquares(int m, int n, StringBuilder[] columns) {
        boolean[][] isMarked = new boolean[n][m];
        for (int x = 1; x < n; x++) {
            StringBuilder left = columns[x - 1];
            StringBuilder right = columns[x];
            for (int y = 1; y < Math.min(left.length(), right.length()); y++) {
                char block = right.charAt(y);
                if (left.charAt(y - 1) == block
                        && left.charAt(y) == block
                        && right.charAt(y - 1) == block) {
                    isMarked[x - 1][y - 1] = isMarked[x - 1][y] = true;
                    isMarked[x][y - 1] = isMarked[x][y] = true;
                }
            }
        }
        return isMarked;
    }
}
