// Keep the lead of the piece's first letter over the others, and start anew at 0.
class Solution {
    public int solution(String s) {
        char first = ' ';
        int lead = 0;
        int pieces = 0;
        for (char letter : s.toCharArray()) {
            if (lead == 0) {
                first = letter;
                pieces++; // Counted at its start, so an unfinished piece counts too.
            }
            lead += letter == first ? 1 : -1;
        }
        return pieces;
    }
}
