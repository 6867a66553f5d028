// Sort the rows by a pair of keys, and XOR the sums of those in the range.
import java.util.Arrays;

class Solution {
    public int solution(int[][] data, int col, int row_begin, int row_end) {
        int key = col - 1; // Rows and columns count from 1.
        Arrays.sort(data, (a, b) -> a[key] != b[key] ? a[key] - b[key] : b[0] - a[0]);
        int hash = 0;
        for (int i = row_begin; i <= row_end; i++) {
            int sum = 0;
            for (int value : data[i - 1]) {
                sum += value % i;
            }
            hash ^= sum;
        }
        return hash;
    }
}
