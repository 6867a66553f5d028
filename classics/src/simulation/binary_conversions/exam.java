// Only the string's length and its number of ones matter, so keep just those.
class Solution {
    public int[] solution(String s) {
        int length = s.length();
        int ones = s.replace("0", "").length();
        int conversions = 0;
        int zeros = 0;
        while (length > 1) {
            zeros += length - ones;
            // The next string is `ones` in binary.
            length = Integer.toBinaryString(ones).length();
            ones = Integer.bitCount(ones);
            conversions++;
        }
        return new int[] {conversions, zeros};
    }
}
