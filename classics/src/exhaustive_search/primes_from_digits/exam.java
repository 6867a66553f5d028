// Collect the value of every arrangement in a set, and test each for being prime.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String numbers) {
        Set<Integer> made = new HashSet<>(); // As numbers, 011 and 11 are the same.
        layMore(0, numbers, made);
        int primes = 0;
        for (int number : made) {
            if (isPrime(number)) {
                primes++;
            }
        }
        return primes;
    }

    private void layMore(int soFar, String unused, Set<Integer> made) {
        made.add(soFar); // A row need not use every slip.
        for (int i = 0; i < unused.length(); i++) {
            String rest = unused.substring(0, i) + unused.substring(i + 1);
            layMore(soFar * 10 + (unused.charAt(i) - '0'), rest, made);
        }
    }

    private boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number >= 2;
    }
}
