// Breadth first from node 1, one ring of equal distance at a time: count the last ring.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int solution(int n, int[][] edge) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node <= n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] ends : edge) {
            neighbours.get(ends[0]).add(ends[1]);
            neighbours.get(ends[1]).add(ends[0]);
        }

        boolean[] isSeen = new boolean[n + 1];
        isSeen[1] = true;
        List<Integer> ring = List.of(1);
        while (true) {
            List<Integer> nextRing = new ArrayList<>();
            for (int node : ring) {
                for (int other : neighbours.get(node)) {
                    if (!isSeen[other]) {
                        isSeen[other] = true; // At once, so that it joins only one ring, once.
                        nextRing.add(other);
                    }
                }
            }
            if (nextRing.isEmpty()) {
                return ring.size();
            }
            ring = nextRing;
        }
    }
}
