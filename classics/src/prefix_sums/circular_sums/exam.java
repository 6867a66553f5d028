// Go round the circle twice for the prefix sums, and put their differences in a set.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] elements) {
        int count = elements.length;
        // A run that passes the last element goes on into the second lap.
        int[] before = new int[2 * count + 1];
        for (int i = 0; i < 2 * count; i++) {
            before[i + 1] = before[i] + elements[i % count];
        }
        Set<Integer> sums = new HashSet<>();
        for (int length = 1; length <= count; length++) {
            for (int start = 0; start < count; start++) {
                sums.add(before[start + length] - before[start]);
            }
        }
        return sums.size();
    }
}
