// Sieve of Eratosthenes: cross out the multiples of each prime, and count what is left.
class Solution {
    public int solution(int n) {
        boolean[] isCrossedOut = new boolean[n + 1];
        for (int number = 2; number * number <= n; number++) {
            if (!isCrossedOut[number]) {
                // Multiples below the square were crossed out by smaller primes.
                for (int multiple = number * number; multiple <= n; multiple += number) {
                    isCrossedOut[multiple] = true;
                }
            }
        }
        int primes = 0;
        for (int number = 2; number <= n; number++) {
            if (!isCrossedOut[number]) {
                primes++;
            }
        }
        return primes;
    }
}
