// Breadth first, with words that differ in exactly one place as neighbours.
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int solution(String begin, String target, String[] words) {
        // The fewest changes to each word that has been reached.
        Map<String, Integer> changes = new HashMap<>();
        changes.put(begin, 0);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (String other : words) {
                if (!changes.containsKey(other) && areNeighbours(word, other)) {
                    changes.put(other, changes.get(word) + 1);
                    queue.add(other);
                }
            }
        }
        return changes.getOrDefault(target, 0);
    }

    private boolean areNeighbours(String word, String other) {
        int differences = 0;
        for (int place = 0; place < word.length(); place++) {
            if (word.charAt(place) != other.charAt(place)) {
                differences++;
            }
        }
        return differences == 1;
    }
}
