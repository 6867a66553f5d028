// Binary search for the first minute by which the desks can have served everyone.
import java.util.Arrays;

class Solution {
    public long solution(int n, int[] times) {
        long tooShort = 0;
        // The quickest desk could serve everyone alone. Cast before multiplying.
        long enough = (long) Arrays.stream(times).min().getAsInt() * n;
        while (enough - tooShort > 1) {
            long minutes = (tooShort + enough) / 2;
            long served = 0;
            for (int time : times) {
                served += minutes / time;
            }
            if (served >= n) {
                enough = minutes;
            } else {
                tooShort = minutes;
            }
        }
        return enough;
    }
}
