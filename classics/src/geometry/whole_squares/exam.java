// Count the grid lines that the cut crosses, since each takes it into a new square.
class Solution {
    public long solution(int w, int h) {
        // At a grid point, two lines are crossed for only one new square.
        int spoiled = w + h - gcd(w, h);
        return (long) w * h - spoiled;
    }

    private int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
