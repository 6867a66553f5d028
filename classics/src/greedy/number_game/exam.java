// From the weakest up, let each player beat the weakest opponent left, if they can.
import java.util.Arrays;

class Solution {
    public int solution(int[] A, int[] B) {
        Arrays.sort(A);
        Arrays.sort(B);
        int wins = 0; // Also the index of the weakest opponent left.
        for (int player : B) {
            if (player > A[wins]) {
                wins++;
            }
        }
        return wins;
    }
}
