// Put each task on a stack, and spend the time until the next start on the top.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
    public String[] solution(String[][] plans) {
        Arrays.sort(plans, (a, b) -> a[1].compareTo(b[1]));
        Deque<int[]> unfinished = new ArrayDeque<>(); // Index in plans, and minutes left.
        String[] finished = new String[plans.length];
        int count = 0;
        for (int i = 0; i < plans.length; i++) {
            unfinished.push(new int[] {i, Integer.parseInt(plans[i][2])});
            // After the last start, there is time for everything.
            int nextStart = i + 1 < plans.length ? minutes(plans[i + 1][1]) : Integer.MAX_VALUE;
            int gap = nextStart - minutes(plans[i][1]);
            while (!unfinished.isEmpty()) {
                int[] top = unfinished.peek();
                if (top[1] > gap) {
                    top[1] -= gap;
                    break;
                }
                gap -= top[1];
                finished[count++] = plans[unfinished.pop()[0]][0];
            }
        }
        return finished;
    }

    private int minutes(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 60 + Integer.parseInt(time.substring(3));
    }
}
