// Count the different spoilers that are not also plain words.
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String message, int[][] spoiler_ranges) {
        boolean[] isHidden = new boolean[message.length()];
        for (int[] range : spoiler_ranges) {
            Arrays.fill(isHidden, range[0], range[1] + 1, true);
        }
        Set<String> spoilers = new HashSet<>();
        Set<String> plain = new HashSet<>();
        int start = 0;
        for (String word : message.split(" ")) {
            boolean isSpoiler = false;
            for (int i = start; i < start + word.length(); i++) {
                isSpoiler |= isHidden[i];
            }
            (isSpoiler ? spoilers : plain).add(word);
            start += word.length() + 1; // The word and the space after it.
        }
        spoilers.removeAll(plain);
        return spoilers.size();
    }
}
