// File each score under all 16 conditions that it meets, and search one list a query.
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] solution(String[] info, String[] query) {
        Map<String, List<Integer>> lists = new HashMap<>();
        for (String line : info) {
            String[] words = line.split(" ");
            Integer score = Integer.valueOf(words[4]);
            // Each bit says whether one of the choices is replaced by "-".
            for (int blanks = 0; blanks < 16; blanks++) {
                StringBuilder condition = new StringBuilder();
                for (int item = 0; item < 4; item++) {
                    condition.append((blanks >> item & 1) == 1 ? "-" : words[item]);
                }
                lists.computeIfAbsent(condition.toString(), key -> new ArrayList<>()).add(score);
            }
        }
        lists.values().forEach(Collections::sort);

        int[] answer = new int[query.length];
        for (int i = 0; i < query.length; i++) {
            String[] words = query[i].split(" "); // Words 1, 3 and 5 are "and".
            String condition = words[0] + words[2] + words[4] + words[6];
            List<Integer> scores = lists.getOrDefault(condition, List.of());
            answer[i] = scores.size() - countBelow(scores, Integer.parseInt(words[7]));
        }
        return answer;
    }

    // Collections.binarySearch may find any one of several equal scores.
    private int countBelow(List<Integer> scores, int least) {
        int low = 0;
        int high = scores.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (scores.get(middle) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
