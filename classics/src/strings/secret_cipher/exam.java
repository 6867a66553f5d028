// Take the skipped letters out of the alphabet, and shift within what is left.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public String solution(String s, String skip, int index) {
        List<Character> alphabet = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            if (skip.indexOf(letter) == -1) {
                alphabet.add(letter);
            }
        }
        StringBuilder cipher = new StringBuilder();
        for (char letter : s.toCharArray()) {
            // The remainder wraps round, even twice.
            cipher.append(alphabet.get((alphabet.indexOf(letter) + index) % alphabet.size()));
        }
        return cipher.toString();
    }
}
