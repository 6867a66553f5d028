// For each command, sort a copy of its part and take the k-th number.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answers = new int[commands.length];
        for (int index = 0; index < commands.length; index++) {
            int i = commands[index][0];
            int j = commands[index][1];
            int k = commands[index][2];
            // The i-th number is at index i - 1, and the end of a range is left out.
            int[] part = Arrays.copyOfRange(array, i - 1, j);
            Arrays.sort(part);
            answers[index] = part[k - 1];
        }
        return answers;
    }
}
