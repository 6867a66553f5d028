// Find the lowest and the highest point of each column with square roots.
class Solution {
    public long solution(int r1, int r2) {
        long quarter = 0; // The points with x > 0 and y >= 0.
        for (long x = 1; x <= r2; x++) {
            long highest = (long) Math.sqrt((long) r2 * r2 - x * x);
            // Rounding up keeps a point that is on the inner circle.
            long lowest = x < r1 ? (long) Math.ceil(Math.sqrt((long) r1 * r1 - x * x)) : 0;
            quarter += highest - lowest + 1;
        }
        return 4 * quarter;
    }
}
