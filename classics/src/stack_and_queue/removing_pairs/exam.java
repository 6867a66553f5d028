// Keep the letters without a partner on a stack: each new one removes the top or becomes it.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(String s) {
        Deque<Character> unpaired = new ArrayDeque<>();
        for (char letter : s.toCharArray()) {
            // With the pairs between them gone, the top is this letter's left neighbour.
            if (!unpaired.isEmpty() && unpaired.peek() == letter) {
                unpaired.pop();
            } else {
                unpaired.push(letter);
            }
        }
        return unpaired.isEmpty() ? 1 : 0;
    }
}
