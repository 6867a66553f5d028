// Turn every date into a number of days, so that adding months needs no carry.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] solution(String today, String[] terms, String[] privacies) {
        Map<String, Integer> daysKept = new HashMap<>();
        for (String term : terms) {
            String[] words = term.split(" ");
            daysKept.put(words[0], 28 * Integer.parseInt(words[1]));
        }
        int now = days(today);
        List<Integer> expired = new ArrayList<>();
        for (int i = 0; i < privacies.length; i++) {
            String[] words = privacies[i].split(" ");
            // The sum is the first day on which the record may no longer be kept.
            if (days(words[0]) + daysKept.get(words[1]) <= now) {
                expired.add(i + 1);
            }
        }
        return expired.stream().mapToInt(Integer::intValue).toArray();
    }

    private int days(String date) {
        String[] parts = date.split("\\."); // A bare dot would match any character.
        int months = Integer.parseInt(parts[0]) * 12 + Integer.parseInt(parts[1]);
        return months * 28 + Integer.parseInt(parts[2]);
    }
}
