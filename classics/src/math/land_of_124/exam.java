// Convert to base 3, but subtract 1 before each division.
class Solution {
    public String solution(int n) {
        StringBuilder digits = new StringBuilder();
        while (n > 0) {
            n--; // The digits are worth 1, 2 and 3, and the remainders are 0, 1 and 2.
            digits.append("124".charAt(n % 3));
            n /= 3;
        }
        return digits.reverse().toString();
    }
}
