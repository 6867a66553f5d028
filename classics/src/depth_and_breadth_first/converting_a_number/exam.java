// Breadth first over the numbers up to y, each of which is queued only once.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int solution(int x, int y, int n) {
        int[] steps = new int[y + 1];
        Arrays.fill(steps, -1); // -1 means not yet reached.
        steps[x] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(x);
        while (!queue.isEmpty() && steps[y] == -1) {
            int number = queue.poll();
            for (int next : new int[] {number + n, number * 2, number * 3}) {
                // A number above y never comes back down.
                if (next <= y && steps[next] == -1) {
                    steps[next] = steps[number] + 1;
                    queue.add(next);
                }
            }
        }
        return steps[y];
    }
}
