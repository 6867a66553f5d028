// Put a queen in each row in turn, and mark her column and her two diagonals as taken.
class Solution {
    public int solution(int n) {
        return placeFrom(0, n, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    // `rising` goes by row + column, and `falling` by row - column, with n added.
    private int placeFrom(int row, int n, boolean[] columns, boolean[] rising, boolean[] falling) {
        if (row == n) {
            return 1;
        }
        int ways = 0;
        for (int column = 0; column < n; column++) {
            if (columns[column] || rising[row + column] || falling[n + row - column]) {
                continue;
            }
            columns[column] = rising[row + column] = falling[n + row - column] = true;
            ways += placeFrom(row + 1, n, columns, rising, falling);
            columns[column] = rising[row + column] = falling[n + row - column] = false;
        }
        return ways;
    }
}
