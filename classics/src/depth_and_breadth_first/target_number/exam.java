// Depth first: give each number both signs, and count the choices that hit the target.
class Solution {
    public int solution(int[] numbers, int target) {
        return ways(numbers, target, 0, 0);
    }

    // The ways to finish, when the first `used` numbers have come to `total`.
    private int ways(int[] numbers, int target, int used, int total) {
        if (used == numbers.length) {
            return total == target ? 1 : 0;
        }
        return ways(numbers, target, used + 1, total + numbers[used])
                + ways(numbers, target, used + 1, total - numbers[used]);
    }
}
