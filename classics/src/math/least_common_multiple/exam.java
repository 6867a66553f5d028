// Take in one number at a time, with lcm(a, b) = a / gcd(a, b) * b.
class Solution {
    public int solution(int[] arr) {
        int multiple = 1;
        for (int number : arr) {
            // Divide first: the product could overflow even though the answer fits.
            multiple = multiple / gcd(multiple, number) * number;
        }
        return multiple;
    }

    // Euclid: a and b have the same common divisors as b and a % b.
    private int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
