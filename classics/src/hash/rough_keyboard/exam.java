// Note the fewest presses for each letter once, and add them up for each word.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] solution(String[] keymap, String[] targets) {
        Map<Character, Integer> fewest = new HashMap<>();
        for (String key : keymap) {
            for (int place = 0; place < key.length(); place++) {
                fewest.merge(key.charAt(place), place + 1, Math::min);
            }
        }
        int[] totals = new int[targets.length];
        for (int i = 0; i < targets.length; i++) {
            totals[i] = pressesFor(targets[i], fewest);
        }
        return totals;
    }

    private int pressesFor(String target, Map<Character, Integer> fewest) {
        int total = 0;
        for (char letter : target.toCharArray()) {
            if (!fewest.containsKey(letter)) {
                return -1; // One missing letter spoils the whole word.
            }
            total += fewest.get(letter);
        }
        return total;
    }
}
