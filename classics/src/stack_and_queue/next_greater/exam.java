// Keep the indices without an answer on a stack, and let each number answer the smaller ones.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
    public int[] solution(int[] numbers) {
        int[] greater = new int[numbers.length];
        Arrays.fill(greater, -1);
        Deque<Integer> waiting = new ArrayDeque<>(); // The smallest number is on top.
        for (int index = 0; index < numbers.length; index++) {
            while (!waiting.isEmpty() && numbers[waiting.peek()] < numbers[index]) {
                greater[waiting.pop()] = numbers[index];
            }
            waiting.push(index);
        }
        return greater;
    }
}
