// Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
class Solution {
    public String[] solution(int n, int[] arr1, int[] arr2) {
        String[] rows = new String[n];
        for (int row = 0; row < n; row++) {
            String bits = Integer.toBinaryString(arr1[row] | arr2[row]);
            String padded = "0".repeat(n - bits.length()) + bits;
            rows[row] = padded.replace('1', '#').replace('0', ' ');
        }
        return rows;
    }
}
