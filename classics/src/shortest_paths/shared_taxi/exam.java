// Dijkstra's algorithm from the start and from each home: part where the sum is least.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    // Above the dearest way, 199 roads at 100,000. Three of it still fit in an int.
    private static final int NO_WAY = 20_000_000;

    public int solution(int n, int s, int a, int b, int[][] fares) {
        List<List<int[]>> neighbours = new ArrayList<>(); // A point and the fare to it.
        for (int point = 0; point <= n; point++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] road : fares) {
            neighbours.get(road[0]).add(new int[] {road[1], road[2]});
            neighbours.get(road[1]).add(new int[] {road[0], road[2]});
        }
        int[] shared = cheapestFrom(s, neighbours);
        int[] toA = cheapestFrom(a, neighbours);
        int[] toB = cheapestFrom(b, neighbours);
        int least = NO_WAY;
        // To part at s is not to share at all.
        for (int point = 1; point <= n; point++) {
            least = Math.min(least, shared[point] + toA[point] + toB[point]);
        }
        return least;
    }

    private int[] cheapestFrom(int source, List<List<int[]>> neighbours) {
        int[] cheapest = new int[neighbours.size()];
        Arrays.fill(cheapest, NO_WAY);
        cheapest[source] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[1], y[1]));
        heap.add(new int[] {source, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int point = top[0];
            if (top[1] > cheapest[point]) {
                continue; // A cheaper way here was found after this one was added.
            }
            for (int[] next : neighbours.get(point)) {
                int paid = cheapest[point] + next[1];
                if (paid < cheapest[next[0]]) {
                    cheapest[next[0]] = paid;
                    heap.add(new int[] {next[0], paid});
                }
            }
        }
        return cheapest;
    }
}
