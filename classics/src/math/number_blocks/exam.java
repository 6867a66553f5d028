// A position holds its largest divisor that is a block. Try divisors up to the square root.
import java.util.stream.IntStream;

class Solution {
    private static final int LAST_BLOCK = 10_000_000;

    public int[] solution(long begin, long end) {
        return IntStream.rangeClosed((int) begin, (int) end).map(this::blockAt).toArray();
    }

    private int blockAt(int position) {
        int block = position == 1 ? 0 : 1;
        for (int small = 2; small * small <= position; small++) {
            if (position % small == 0) {
                // The partners only fall, so the first that is a block is the largest.
                if (position / small <= LAST_BLOCK) {
                    return position / small;
                }
                block = small;
            }
        }
        return block;
    }
}
