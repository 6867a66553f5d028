// Widen the floor by two columns at a time, with f(n) = 4 f(n - 2) - f(n - 4).
class Solution {
    private static final int MODULUS = 1_000_000_007;

    public int solution(int n) {
        if (n % 2 == 1) {
            return 0; // An odd number of cells cannot be covered.
        }
        // For the widths 0 and 2. Four times a remainder needs a long.
        long narrower = 1;
        long ways = 3;
        for (int width = 4; width <= n; width += 2) {
            // Adding the modulus keeps the difference from being negative.
            long wider = (4 * ways - narrower + MODULUS) % MODULUS;
            narrower = ways;
            ways = wider;
        }
        return (int) ways;
    }
}
