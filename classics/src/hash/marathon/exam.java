// Count each name, and find the one that started more often than it finished.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Map<String, Integer> finishers = new HashMap<>();
        for (String name : completion) {
            finishers.put(name, finishers.getOrDefault(name, 0) + 1);
        }
        // Each starter uses up one finisher of the same name.
        for (String name : participant) {
            int left = finishers.getOrDefault(name, 0);
            if (left == 0) {
                return name;
            }
            finishers.put(name, left - 1);
        }
        return ""; // Never reached: there is one finisher too few.
    }
}
