// Make every code, and count those that share the right amount with each guess.
class Solution {
    public int solution(int n, int[][] q, int[] ans) {
        // A set of numbers up to 30 fits in the bits of an int.
        int[] guesses = new int[q.length];
        for (int i = 0; i < q.length; i++) {
            for (int number : q[i]) {
                guesses[i] |= 1 << number;
            }
        }
        return countCodes(0, n, guesses, ans);
    }

    private int countCodes(int code, int highest, int[] guesses, int[] ans) {
        if (Integer.bitCount(code) == 5) {
            for (int i = 0; i < guesses.length; i++) {
                if (Integer.bitCount(code & guesses[i]) != ans[i]) {
                    return 0;
                }
            }
            return 1;
        }
        int codes = 0;
        // Each number is below the one before, so no code is made twice.
        for (int number = 1; number <= highest; number++) {
            codes += countCodes(code | 1 << number, number - 1, guesses, ans);
        }
        return codes;
    }
}
