// Count the words that each letter skips, instead of listing them.
class Solution {
    // How many words share a prefix of 1 to 5 letters: itself, and 5 times the next.
    private static final int[] WORDS_PER_PREFIX = {781, 156, 31, 6, 1};

    public int solution(String word) {
        int place = 0;
        for (int i = 0; i < word.length(); i++) {
            int vowelsBefore = "AEIOU".indexOf(word.charAt(i));
            // The 1 is for the prefix that ends in this letter, which is a word too.
            place += vowelsBefore * WORDS_PER_PREFIX[i] + 1;
        }
        return place;
    }
}
