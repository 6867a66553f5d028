// Count each digit in both numbers, and write the smaller count of it, from 9 down.
class Solution {
    public String solution(String X, String Y) {
        int[] inX = countDigits(X);
        int[] inY = countDigits(Y);
        StringBuilder partner = new StringBuilder();
        for (int digit = 9; digit >= 0; digit--) {
            int pairs = Math.min(inX[digit], inY[digit]);
            partner.append(String.valueOf(digit).repeat(pairs));
        }
        if (partner.length() == 0) {
            return "-1";
        }
        // If even the largest digit is 0, all are.
        return partner.charAt(0) == '0' ? "0" : partner.toString();
    }

    private int[] countDigits(String number) {
        int[] counts = new int[10];
        for (char digit : number.toCharArray()) {
            counts[digit - '0']++;
        }
        return counts;
    }
}
