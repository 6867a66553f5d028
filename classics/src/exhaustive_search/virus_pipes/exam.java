// Try each type as the next move, and go on only if it infects something new.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

class Solution {
    public int solution(int n, int infection, int[][] edges, int k) {
        List<List<int[]>> pipes = new ArrayList<>(); // The other end and the type.
        for (int culture = 0; culture <= n; culture++) {
            pipes.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            pipes.get(edge[0]).add(new int[] {edge[1], edge[2]});
            pipes.get(edge[1]).add(new int[] {edge[0], edge[2]});
        }
        return mostInfected(pipes, Set.of(infection), k);
    }

    private int mostInfected(List<List<int[]>> pipes, Set<Integer> infected, int moves) {
        int most = infected.size();
        if (moves == 0) {
            return most;
        }
        for (int type = 1; type <= 3; type++) {
            Set<Integer> after = new HashSet<>(infected); // Each choice spreads in its own copy.
            Queue<Integer> queue = new ArrayDeque<>(infected);
            while (!queue.isEmpty()) {
                for (int[] pipe : pipes.get(queue.poll())) {
                    if (pipe[1] == type && after.add(pipe[0])) {
                        queue.add(pipe[0]);
                    }
                }
            }
            if (after.size() > infected.size()) {
                most = Math.max(most, mostInfected(pipes, after, moves - 1));
            }
        }
        return most;
    }
}
