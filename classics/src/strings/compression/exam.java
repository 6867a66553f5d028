// Lengthen the word letter by letter. The first one that the dictionary lacks is added.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int[] solution(String msg) {
        Map<String, Integer> dictionary = new HashMap<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            dictionary.put(String.valueOf(letter), dictionary.size() + 1);
        }
        List<Integer> numbers = new ArrayList<>();
        String word = "";
        for (char letter : msg.toCharArray()) {
            String longer = word + letter;
            if (dictionary.containsKey(longer)) {
                word = longer;
            } else {
                numbers.add(dictionary.get(word));
                dictionary.put(longer, dictionary.size() + 1);
                word = String.valueOf(letter);
            }
        }
        numbers.add(dictionary.get(word)); // The last word is still waiting.
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
