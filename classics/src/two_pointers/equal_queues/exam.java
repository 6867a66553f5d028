// The first queue is a window on the ring of both. Always take from the heavier queue.
import java.util.Arrays;
import java.util.stream.IntStream;

class Solution {
    public int solution(int[] queue1, int[] queue2) {
        int[] ring = IntStream.concat(Arrays.stream(queue1), Arrays.stream(queue2)).toArray();
        // The sums are too large for an int.
        long total = Arrays.stream(ring).asLongStream().sum();
        long inWindow = Arrays.stream(queue1).asLongStream().sum();
        int start = 0;
        int end = queue1.length;
        // Once the start has gone all the way round, there is nothing new to try.
        while (start < ring.length) {
            if (2 * inWindow == total) {
                return start + end - queue1.length; // Each move advanced one of the two.
            }
            if (2 * inWindow > total) {
                inWindow -= ring[start++];
            } else {
                inWindow += ring[end++ % ring.length];
            }
        }
        return -1;
    }
}
