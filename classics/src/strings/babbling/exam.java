// Take sounds off the front of each word, remembering the last one.
import java.util.Arrays;
import java.util.Map;

class Solution {
    // The first letter tells which sound it must be.
    private static final Map<Character, String> SOUNDS =
            Map.of('a', "aya", 'y', "ye", 'w', "woo", 'm', "ma");

    public int solution(String[] babbling) {
        return (int) Arrays.stream(babbling).filter(this::canSay).count();
    }

    private boolean canSay(String word) {
        String last = "";
        int place = 0;
        while (place < word.length()) {
            String sound = SOUNDS.get(word.charAt(place));
            if (sound == null || sound.equals(last) || !word.startsWith(sound, place)) {
                return false;
            }
            place += sound.length();
            last = sound;
        }
        return true;
    }
}
