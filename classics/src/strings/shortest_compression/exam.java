// For each width, add up what each run would take: its piece and the digits of its count.
class Solution {
    public int solution(String s) {
        int shortest = s.length(); // A piece that is longer than half of s cannot repeat.
        for (int width = 1; width <= s.length() / 2; width++) {
            shortest = Math.min(shortest, compressedLength(s, width));
        }
        return shortest;
    }

    private int compressedLength(String s, int width) {
        int length = 0;
        int start = 0;
        while (start < s.length()) {
            // The last piece may be shorter than the width.
            String piece = s.substring(start, Math.min(start + width, s.length()));
            int count = 0;
            while (s.startsWith(piece, start)) {
                start += piece.length();
                count++;
            }
            length += piece.length();
            if (count > 1) {
                length += String.valueOf(count).length();
            }
        }
        return length;
    }
}
