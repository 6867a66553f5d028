// Build the answer as a stack, and push a digit unless it is already on top.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] arr) {
        int[] kept = new int[arr.length]; // A stack, whose top is kept[size - 1].
        int size = 0;
        for (int digit : arr) {
            if (size == 0 || kept[size - 1] != digit) {
                kept[size++] = digit;
            }
        }
        return Arrays.copyOf(kept, size);
    }
}
