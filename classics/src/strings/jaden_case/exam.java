// A character starts a word if a space is before it. Split nothing, so no space is lost.
class Solution {
    public String solution(String s) {
        StringBuilder jaden = new StringBuilder();
        char previous = ' '; // So that the first character starts a word too.
        for (char character : s.toCharArray()) {
            if (previous == ' ') {
                jaden.append(Character.toUpperCase(character));
            } else {
                jaden.append(Character.toLowerCase(character));
            }
            previous = character;
        }
        return jaden.toString();
    }
}
