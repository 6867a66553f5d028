// Roads run both ways, so one breadth-first search from the base serves every soldier.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

class Solution {
    public int[] solution(int n, int[][] roads, int[] sources, int destination) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int region = 0; region <= n; region++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] road : roads) {
            neighbours.get(road[0]).add(road[1]);
            neighbours.get(road[1]).add(road[0]);
        }

        int[] times = new int[n + 1];
        Arrays.fill(times, -1); // Not seen yet, and also the answer if it never is.
        times[destination] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(destination);
        while (!queue.isEmpty()) {
            int region = queue.poll();
            for (int other : neighbours.get(region)) {
                if (times[other] == -1) {
                    times[other] = times[region] + 1;
                    queue.add(other);
                }
            }
        }
        return Arrays.stream(sources).map(source -> times[source]).toArray();
    }
}
