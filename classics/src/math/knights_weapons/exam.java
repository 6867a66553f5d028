// Count all divisors at once: each number adds one to the count of each of its multiples.
class Solution {
    public int solution(int number, int limit, int power) {
        int[] divisors = new int[number + 1];
        for (int divisor = 1; divisor <= number; divisor++) {
            for (int multiple = divisor; multiple <= number; multiple += divisor) {
                divisors[multiple]++;
            }
        }
        int total = 0;
        for (int knight = 1; knight <= number; knight++) {
            total += divisors[knight] <= limit ? divisors[knight] : power;
        }
        return total;
    }
}
