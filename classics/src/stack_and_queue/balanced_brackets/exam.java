// Count the open brackets: the count must never go below 0, and must end at 0.
class Solution {
    public boolean solution(String s) {
        int open = 0;
        for (char bracket : s.toCharArray()) {
            open += bracket == '(' ? 1 : -1;
            if (open < 0) {
                return false; // This bracket closes nothing.
            }
        }
        return open == 0;
    }
}
