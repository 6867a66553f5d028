// Add up the points of each letter, and compare the two letters of each pair.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] survey, int[] choices) {
        Map<Character, Integer> points = new HashMap<>();
        for (int i = 0; i < survey.length; i++) {
            char letter = survey[i].charAt(choices[i] < 4 ? 0 : 1);
            points.merge(letter, Math.abs(choices[i] - 4), Integer::sum);
        }
        StringBuilder personality = new StringBuilder();
        // Each pair is in alphabetical order, so a tie goes to its first letter.
        for (String pair : new String[] {"RT", "CF", "JM", "AN"}) {
            int first = points.getOrDefault(pair.charAt(0), 0);
            int second = points.getOrDefault(pair.charAt(1), 0);
            personality.append(pair.charAt(first >= second ? 0 : 1));
        }
        return personality.toString();
    }
}
