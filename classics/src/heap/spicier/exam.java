// Keep the dishes in a min-heap, which gives up the two mildest without sorting the rest.
import java.util.PriorityQueue;

class Solution {
    public int solution(int[] scoville, int K) {
        // A mix can come to several times K, which is too much for an int.
        PriorityQueue<Long> dishes = new PriorityQueue<>();
        for (long dish : scoville) {
            dishes.add(dish);
        }
        int mixes = 0;
        while (dishes.peek() < K) {
            if (dishes.size() == 1) {
                return -1;
            }
            long mildest = dishes.poll();
            long second = dishes.poll();
            dishes.add(mildest + 2 * second);
            mixes++;
        }
        return mixes;
    }
}
