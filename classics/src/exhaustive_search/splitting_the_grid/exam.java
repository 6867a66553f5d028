// Cut each wire in turn, and count the towers on one side with a search.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int solution(int n, int[][] wires) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int tower = 0; tower <= n; tower++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] wire : wires) {
            neighbours.get(wire[0]).add(wire[1]);
            neighbours.get(wire[1]).add(wire[0]);
        }

        int least = n;
        for (int[] wire : wires) {
            // Starting as if from the other end keeps the search off this wire.
            int oneSide = towersFrom(wire[0], wire[1], neighbours);
            least = Math.min(least, Math.abs(oneSide - (n - oneSide)));
        }
        return least;
    }

    // In a tree, a search that never turns back meets no tower twice.
    private int towersFrom(int tower, int cameFrom, List<List<Integer>> neighbours) {
        int towers = 1;
        for (int other : neighbours.get(tower)) {
            if (other != cameFrom) {
                towers += towersFrom(other, tower, neighbours);
            }
        }
        return towers;
    }
}
