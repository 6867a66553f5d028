// Row by row, keep for each column the best total of a way that ends there.
class Solution {
    public int solution(int[][] land) {
        int[] best = new int[4];
        for (int[] row : land) {
            int[] next = new int[4]; // A new array, as all four must read the old totals.
            for (int column = 0; column < 4; column++) {
                for (int above = 0; above < 4; above++) {
                    if (above != column) {
                        next[column] = Math.max(next[column], best[above] + row[column]);
                    }
                }
            }
            best = next;
        }
        return Math.max(Math.max(best[0], best[1]), Math.max(best[2], best[3]));
    }
}
