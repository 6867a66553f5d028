// Hang the tree from node 0, and let each node hand its weight to its parent, children first.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public long solution(int[] a, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < a.length; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        // Breadth first, since a recursion could go 300,000 calls deep.
        int[] parent = new int[a.length];
        int[] order = new int[a.length];
        int found = 1;
        for (int index = 0; index < found; index++) {
            int node = order[index];
            for (int child : neighbours.get(node)) {
                if (child != parent[node]) {
                    parent[child] = node;
                    order[found++] = child;
                }
            }
        }
        // The total of a subtree can pass the range of an int.
        long[] weights = Arrays.stream(a).asLongStream().toArray();
        long moves = 0;
        for (int index = a.length - 1; index > 0; index--) {
            int node = order[index];
            moves += Math.abs(weights[node]);
            weights[parent[node]] += weights[node];
        }
        return weights[0] == 0 ? moves : -1;
    }
}
