// Build the set of values for each count of digits from two sets for smaller counts.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    public int solution(int N, int number) {
        List<Set<Integer>> madeWith = new ArrayList<>();
        madeWith.add(new HashSet<>()); // So that an index is a count of digits.
        int joined = 0;
        for (int count = 1; count <= 8; count++) {
            joined = joined * 10 + N; // 5, 55, 555 and so on.
            Set<Integer> values = new HashSet<>();
            values.add(joined);
            for (int onLeft = 1; onLeft < count; onLeft++) {
                for (int a : madeWith.get(onLeft)) {
                    for (int b : madeWith.get(count - onLeft)) {
                        values.add(a + b);
                        values.add(a - b);
                        values.add(a * b); // Eight digits never make more than 99,999,999.
                        values.add(a / b);
                    }
                }
            }
            if (values.contains(number)) {
                return count;
            }
            // Zero never helps, and turning a subtraction round avoids a negative.
            values.removeIf(value -> value <= 0);
            madeWith.add(values);
        }
        return -1;
    }
}
