// Dijkstra's algorithm from all the gates at once, with max in place of +.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    public int[] solution(int n, int[][] paths, int[] gates, int[] summits) {
        List<List<int[]>> waysOn = new ArrayList<>(); // A point and the time to it.
        for (int point = 0; point <= n; point++) {
            waysOn.add(new ArrayList<>());
        }
        for (int[] path : paths) {
            waysOn.get(path[0]).add(new int[] {path[1], path[2]});
            waysOn.get(path[1]).add(new int[] {path[0], path[2]});
        }
        for (int summit : summits) {
            waysOn.get(summit).clear(); // The way up ends here.
        }

        int[] least = new int[n + 1];
        Arrays.fill(least, Integer.MAX_VALUE);
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[1], b[1]));
        for (int gate : gates) {
            least[gate] = 0; // Nothing improves on 0, so no way passes a second gate.
            heap.add(new int[] {gate, 0});
        }
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int point = top[0];
            if (top[1] > least[point]) {
                continue; // An easier way here was found after this one was added.
            }
            for (int[] next : waysOn.get(point)) {
                int intensity = Math.max(least[point], next[1]);
                if (intensity < least[next[0]]) {
                    least[next[0]] = intensity;
                    heap.add(new int[] {next[0], intensity});
                }
            }
        }

        Arrays.sort(summits); // So that the lowest number wins a tie.
        int best = summits[0];
        for (int summit : summits) {
            if (least[summit] < least[best]) {
                best = summit;
            }
        }
        return new int[] {best, least[best]};
    }
}
