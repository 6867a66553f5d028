// Write n in base k, split it at the zeros, and test each piece up to its square root.
class Solution {
    public int solution(int n, int k) {
        int primes = 0;
        for (String piece : Integer.toString(n, k).split("0")) {
            // Two zeros in a row leave an empty piece. Others can have 13 digits.
            if (!piece.isEmpty() && isPrime(Long.parseLong(piece))) {
                primes++;
            }
        }
        return primes;
    }

    private boolean isPrime(long number) {
        // The divisor is a long too, or its square would overflow.
        for (long divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number >= 2;
    }
}
