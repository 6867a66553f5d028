// Stack scan: a bonus pushes a score, and an option edits the top one or two.
class Solution {
    public int solution(String dartResult) {
        int[] stack = new int[4]; // Slot 0 is for a star on the first throw to double.
        int top = 0;
        int points = 0;
        for (char mark : dartResult.toCharArray()) {
            if (Character.isDigit(mark)) {
                points = 10 * points + (mark - '0');
            } else if (mark == '*') {
                stack[top] *= 2;
                stack[top - 1] *= 2;
            } else if (mark == '#') {
                stack[top] *= -1;
            } else {
                stack[++top] = (int) Math.pow(points, " SDT".indexOf(mark));
                points = 0;
            }
        }
        return stack[1] + stack[2] + stack[3];
    }
}
