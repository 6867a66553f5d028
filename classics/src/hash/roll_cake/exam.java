// Move the knife from left to right, handing over one topping at a time.
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Solution {
    public int solution(int[] topping) {
        Set<Integer> left = new HashSet<>();
        // The right piece needs counts, to know when the last of a kind has gone.
        Map<Integer, Integer> right = new HashMap<>();
        for (int kind : topping) {
            right.put(kind, right.getOrDefault(kind, 0) + 1);
        }
        int fairCuts = 0;
        for (int kind : topping) {
            left.add(kind);
            int remaining = right.get(kind) - 1;
            if (remaining == 0) {
                right.remove(kind);
            } else {
                right.put(kind, remaining);
            }
            if (left.size() == right.size()) {
                fairCuts++;
            }
        }
        return fairCuts;
    }
}
