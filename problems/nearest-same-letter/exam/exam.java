// Hash map: remember where each letter last stood.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] solution(String s) {
        Map<Character, Integer> lastSeen = new HashMap<>();
        int[] distances = new int[s.length()];
        for (int position = 0; position < s.length(); position++) {
            Integer previous = lastSeen.put(s.charAt(position), position);
            distances[position] = previous == null ? -1 : position - previous;
        }
        return distances;
    }
}
