// Grow outwards from each letter and each gap, while the two ends match.
class Solution {
    public int solution(String s) {
        int longest = 0;
        for (int middle = 0; middle < s.length(); middle++) {
            int odd = grownLength(s, middle, middle);
            int even = grownLength(s, middle, middle + 1);
            longest = Math.max(longest, Math.max(odd, even));
        }
        return longest;
    }

    private int grownLength(String s, int left, int right) {
        while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
            left--;
            right++;
        }
        return right - left - 1; // Both have gone one step too far.
    }
}
