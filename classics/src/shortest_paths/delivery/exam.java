// Dijkstra's algorithm from village 1, and then count the times that are at most K.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    public int solution(int N, int[][] road, int K) {
        List<List<int[]>> neighbours = new ArrayList<>(); // A village and the time to it.
        for (int village = 0; village <= N; village++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] row : road) {
            neighbours.get(row[0]).add(new int[] {row[1], row[2]});
            neighbours.get(row[1]).add(new int[] {row[0], row[2]});
        }

        int[] best = new int[N + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[1] = 0;
        PriorityQueue<int[]> arrivals = new PriorityQueue<>((a, b) -> Integer.compare(a[1], b[1]));
        arrivals.add(new int[] {1, 0});
        while (!arrivals.isEmpty()) {
            int[] earliest = arrivals.poll();
            int village = earliest[0];
            if (earliest[1] > best[village]) {
                continue; // A quicker way here was found after this one was added.
            }
            for (int[] next : neighbours.get(village)) {
                int arrival = best[village] + next[1];
                if (arrival < best[next[0]]) {
                    best[next[0]] = arrival;
                    arrivals.add(new int[] {next[0], arrival});
                }
            }
        }
        return (int) Arrays.stream(best).filter(time -> time <= K).count();
    }
}
