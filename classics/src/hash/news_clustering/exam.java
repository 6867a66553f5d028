// Count the pairs: the intersection takes the smaller count, the union the larger.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String str1, String str2) {
        Map<String, Integer> first = countPairs(str1);
        Map<String, Integer> second = countPairs(str2);
        int intersection = 0;
        for (String pair : first.keySet()) {
            intersection += Math.min(first.get(pair), second.getOrDefault(pair, 0));
        }
        // The larger of two counts is their sum less the smaller.
        int union = total(first) + total(second) - intersection;
        return union == 0 ? 65536 : 65536 * intersection / union;
    }

    private Map<String, Integer> countPairs(String text) {
        String lower = text.toLowerCase();
        Map<String, Integer> counts = new HashMap<>();
        for (int start = 0; start + 1 < lower.length(); start++) {
            if (isLetter(lower.charAt(start)) && isLetter(lower.charAt(start + 1))) {
                String pair = lower.substring(start, start + 2);
                counts.put(pair, counts.getOrDefault(pair, 0) + 1);
            }
        }
        return counts;
    }

    private boolean isLetter(char letter) {
        return 'a' <= letter && letter <= 'z';
    }

    private int total(Map<String, Integer> counts) {
        int sum = 0;
        for (int count : counts.values()) {
            sum += count;
        }
        return sum;
    }
}
