// Work upwards: each place adds its number to the better of the two sums below it.
class Solution {
    public int solution(int[][] triangle) {
        // The best sum from each place of the row below down to the bottom.
        int[] best = new int[triangle.length + 1];
        for (int row = triangle.length - 1; row >= 0; row--) {
            // From left to right, best[place + 1] still belongs to the row below.
            for (int place = 0; place <= row; place++) {
                best[place] = triangle[row][place] + Math.max(best[place], best[place + 1]);
            }
        }
        return best[0];
    }
}
