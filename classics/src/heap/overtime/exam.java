// Spend each hour on the largest job, which a heap keeps on top.
import java.util.Collections;
import java.util.PriorityQueue;

class Solution {
    public long solution(int n, int[] works) {
        PriorityQueue<Integer> jobs = new PriorityQueue<>(Collections.reverseOrder());
        for (int work : works) {
            jobs.add(work);
        }
        for (int hour = 0; hour < n && jobs.peek() > 0; hour++) {
            jobs.add(jobs.poll() - 1);
        }
        long fatigue = 0;
        for (int left : jobs) {
            fatigue += (long) left * left; // Even one square can pass an int.
        }
        return fatigue;
    }
}
