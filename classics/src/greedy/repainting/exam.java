// Start each stroke at the leftmost section that is still bare.
class Solution {
    public int solution(int n, int m, int[] section) {
        int paintedUpTo = 0;
        int strokes = 0;
        for (int bare : section) {
            if (bare > paintedUpTo) {
                // A stroke that sticks out can be pushed back in, so n does not matter.
                paintedUpTo = bare + m - 1;
                strokes++;
            }
        }
        return strokes;
    }
}
