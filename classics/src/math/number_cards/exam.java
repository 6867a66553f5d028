// If any common divisor of a hand works, the greatest does, so test only that.
class Solution {
    public int solution(int[] arrayA, int[] arrayB) {
        return Math.max(bestDivisor(arrayA, arrayB), bestDivisor(arrayB, arrayA));
    }

    private int bestDivisor(int[] own, int[] other) {
        int divisor = 0;
        for (int card : own) {
            divisor = gcd(card, divisor);
        }
        // A divisor of 1 divides every card, so it needs no case of its own.
        for (int card : other) {
            if (card % divisor == 0) {
                return 0;
            }
        }
        return divisor;
    }

    private int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
