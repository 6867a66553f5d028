// Check each rotation with a stack of the closing brackets that must still come.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(String s) {
        int balanced = 0;
        for (int x = 0; x < s.length(); x++) {
            if (isBalanced(s.substring(x) + s.substring(0, x))) {
                balanced++;
            }
        }
        return balanced;
    }

    private static boolean isBalanced(String brackets) {
        Deque<Character> due = new ArrayDeque<>();
        for (char bracket : brackets.toCharArray()) {
            if (bracket == '(') {
                due.push(')');
            } else if (bracket == '[') {
                due.push(']');
            } else if (bracket == '{') {
                due.push('}');
            } else if (due.isEmpty() || due.pop() != bracket) {
                return false; // Only the bracket that was opened last may be closed.
            }
        }
        return due.isEmpty();
    }
}
