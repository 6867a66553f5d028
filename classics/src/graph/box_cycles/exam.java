// The boxes form cycles. Measure each once, and multiply the two greatest lengths.
import java.util.Arrays;

class Solution {
    public int solution(int[] cards) {
        int boxes = cards.length;
        boolean[] isOpen = new boolean[boxes];
        // A box that was open keeps its 0, so a single cycle scores 0.
        int[] lengths = new int[boxes];
        for (int start = 0; start < boxes; start++) {
            for (int box = start; !isOpen[box]; box = cards[box] - 1) {
                isOpen[box] = true;
                lengths[start]++;
            }
        }
        Arrays.sort(lengths);
        return lengths[boxes - 1] * lengths[boxes - 2];
    }
}
