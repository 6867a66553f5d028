// Let the jobs arrive in order of request, into a heap that has the shortest on top.
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    public int solution(int[][] jobs) {
        Arrays.sort(jobs, Comparator.comparingInt(job -> job[0]));
        // The shortest first, and of equals the one that was requested first.
        PriorityQueue<int[]> waiting =
                new PriorityQueue<>((a, b) -> a[1] != b[1] ? a[1] - b[1] : a[0] - b[0]);
        int next = 0;
        int now = 0;
        int total = 0;
        while (next < jobs.length || !waiting.isEmpty()) {
            while (next < jobs.length && jobs[next][0] <= now) {
                waiting.add(jobs[next++]);
            }
            if (waiting.isEmpty()) {
                now = jobs[next][0]; // The disk rests until the next request.
            } else {
                int[] job = waiting.poll();
                now += job[1];
                total += now - job[0];
            }
        }
        return total / jobs.length;
    }
}
