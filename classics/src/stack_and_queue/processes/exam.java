// Follow the rules with a queue of indices, since priorities repeat and indices do not.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int[] priorities, int location) {
        Queue<Integer> queue = new ArrayDeque<>();
        for (int process = 0; process < priorities.length; process++) {
            queue.add(process);
        }
        int turn = 0;
        while (true) {
            int process = queue.poll();
            if (queue.stream().anyMatch(other -> priorities[other] > priorities[process])) {
                queue.add(process);
                continue;
            }
            turn++; // Only a process that is run takes a turn.
            if (process == location) {
                return turn;
            }
        }
    }
}
