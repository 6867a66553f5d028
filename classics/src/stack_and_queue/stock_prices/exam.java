// Keep the seconds whose price has not fallen yet on a stack, and pop them when it does.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int[] solution(int[] prices) {
        int[] heldFor = new int[prices.length];
        Deque<Integer> waiting = new ArrayDeque<>(); // The highest price is on top.
        for (int now = 0; now < prices.length; now++) {
            while (!waiting.isEmpty() && prices[waiting.peek()] > prices[now]) {
                int second = waiting.pop();
                heldFor[second] = now - second;
            }
            waiting.push(now);
            heldFor[now] = prices.length - 1 - now; // To the end, unless a fall is found.
        }
        return heldFor;
    }
}
