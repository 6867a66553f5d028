// Each edge of the drag lies against the outermost file on its side.
class Solution {
    public int[] solution(String[] wallpaper) {
        // Each edge starts at the opposite side, so that the first file sets all four.
        int top = wallpaper.length;
        int left = wallpaper[0].length();
        int bottom = 0;
        int right = 0;
        for (int y = 0; y < wallpaper.length; y++) {
            for (int x = 0; x < wallpaper[y].length(); x++) {
                if (wallpaper[y].charAt(x) == '#') {
                    top = Math.min(top, y);
                    left = Math.min(left, x);
                    // A square ends one line after it starts.
                    bottom = Math.max(bottom, y + 1);
                    right = Math.max(right, x + 1);
                }
            }
        }
        return new int[] {top, left, bottom, right};
    }
}
