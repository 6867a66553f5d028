// Find how high each column may go with a square root, and count its points by division.
class Solution {
    public long solution(int k, int d) {
        long points = 0;
        // The squares reach 10^12, so they are worked out as longs.
        for (long x = 0; x <= d; x += k) {
            long height = (long) Math.sqrt((long) d * d - x * x);
            points += height / k + 1; // The 1 is the point with y = 0.
        }
        return points;
    }
}
