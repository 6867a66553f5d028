// Sort the nodes into rows: a child can only be the leftmost node left in the next row.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;

class Solution {
    public int[][] solution(int[][] nodeinfo) {
        // The highest row comes first, and each row gives its {x, node} from the left.
        Map<Integer, Queue<int[]>> byHeight = new TreeMap<>(Comparator.reverseOrder());
        Comparator<int[]> byX = Comparator.comparingInt(node -> node[0]);
        for (int i = 0; i < nodeinfo.length; i++) {
            byHeight.computeIfAbsent(nodeinfo[i][1], y -> new PriorityQueue<>(byX))
                    .add(new int[] {nodeinfo[i][0], i + 1});
        }
        List<Integer> preorder = new ArrayList<>();
        List<Integer> postorder = new ArrayList<>();
        walk(new ArrayList<>(byHeight.values()), 0, Integer.MAX_VALUE, preorder, postorder);
        return new int[][] {
            preorder.stream().mapToInt(Integer::intValue).toArray(),
            postorder.stream().mapToInt(Integer::intValue).toArray(),
        };
    }

    // Walks the subtree, if any, whose root is at `depth` and to the left of `bound`.
    private void walk(List<Queue<int[]>> rows, int depth, int bound,
            List<Integer> preorder, List<Integer> postorder) {
        int[] leftmost = depth < rows.size() ? rows.get(depth).peek() : null;
        if (leftmost == null || leftmost[0] >= bound) {
            return;
        }
        rows.get(depth).poll();
        preorder.add(leftmost[1]);
        walk(rows, depth + 1, leftmost[0], preorder, postorder); // The left subtree.
        walk(rows, depth + 1, bound, preorder, postorder); // The right subtree.
        postorder.add(leftmost[1]);
    }
}
