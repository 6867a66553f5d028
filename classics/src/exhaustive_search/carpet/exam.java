// Try each height that divides the area, until the inside has `yellow` squares.
class Solution {
    public int[] solution(int brown, int yellow) {
        int area = brown + yellow;
        // Going up from the lowest height meets the wide carpet before the tall one.
        for (int height = 3; ; height++) {
            int width = area / height;
            if (area % height == 0 && (width - 2) * (height - 2) == yellow) {
                return new int[] {width, height};
            }
        }
    }
}
