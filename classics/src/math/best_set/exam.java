// The product is greatest when the numbers are as even as they can be.
import java.util.Arrays;

class Solution {
    public int[] solution(int n, int s) {
        if (s < n) {
            return new int[] {-1};
        }
        int[] set = new int[n];
        Arrays.fill(set, s / n);
        // The larger numbers go last, so no sort is needed.
        Arrays.fill(set, n - s % n, n, s / n + 1);
        return set;
    }
}
