// The side belt is a stack: push boxes until the wanted one has come, then it must be on top.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(int[] order) {
        Deque<Integer> sideBelt = new ArrayDeque<>();
        int arriving = 1;
        int loaded = 0;
        for (int wanted : order) {
            // Even a box that could go straight to the truck is pushed, and popped at once.
            while (arriving <= wanted) {
                sideBelt.push(arriving++);
            }
            if (sideBelt.pop() != wanted) {
                break;
            }
            loaded++;
        }
        return loaded;
    }
}
