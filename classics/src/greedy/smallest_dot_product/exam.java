// Sort both, and pair the smallest of one with the largest of the other.
import java.util.Arrays;

class Solution {
    public int solution(int[] A, int[] B) {
        Arrays.sort(A);
        Arrays.sort(B);
        int sum = 0;
        for (int i = 0; i < A.length; i++) {
            // An int[] cannot be sorted in descending order, so read B from its end.
            sum += A[i] * B[B.length - 1 - i];
        }
        return sum;
    }
}
