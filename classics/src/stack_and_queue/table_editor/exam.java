// Link each row to its neighbours, and keep the deleted rows on a stack.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
    public String solution(int n, int k, String[] cmd) {
        // Rows are 1 to n here. With dummies at 0 and n + 1, each has two neighbours.
        int[] above = new int[n + 2];
        int[] below = new int[n + 2];
        for (int row = 0; row < n + 2; row++) {
            above[row] = row - 1;
            below[row] = row + 1;
        }
        int selected = k + 1;
        Deque<Integer> deleted = new ArrayDeque<>();
        for (String command : cmd) {
            if (command.equals("C")) {
                deleted.push(selected);
                below[above[selected]] = below[selected];
                above[below[selected]] = above[selected];
                selected = below[selected] <= n ? below[selected] : above[selected];
            } else if (command.equals("Z")) {
                int row = deleted.pop(); // It still has its links from before.
                below[above[row]] = row;
                above[below[row]] = row;
            } else {
                int[] links = command.charAt(0) == 'U' ? above : below;
                for (int steps = Integer.parseInt(command.substring(2)); steps > 0; steps--) {
                    selected = links[selected];
                }
            }
        }
        char[] marks = new char[n];
        Arrays.fill(marks, 'O');
        for (int row : deleted) {
            marks[row - 1] = 'X';
        }
        return new String(marks);
    }
}
