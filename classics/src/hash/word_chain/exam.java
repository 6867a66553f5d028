// Keep the words said in a set, and get player and round from the word's index.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int[] solution(int n, String[] words) {
        Set<String> said = new HashSet<>();
        said.add(words[0]);
        for (int index = 1; index < words.length; index++) {
            String word = words[index];
            String before = words[index - 1];
            boolean links = word.charAt(0) == before.charAt(before.length() - 1);
            if (!links || said.contains(word)) {
                // Divide while counting from 0, and add 1 only afterwards.
                return new int[] {index % n + 1, index / n + 1};
            }
            said.add(word);
        }
        return new int[] {0, 0};
    }
}
