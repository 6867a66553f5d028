// From the largest mat down, try each place for its top left corner.
import java.util.Arrays;

class Solution {
    public int solution(int[] mats, String[][] park) {
        Arrays.sort(mats);
        for (int i = mats.length - 1; i >= 0; i--) {
            int mat = mats[i];
            // With <=, the mat may touch the last row and the last column.
            for (int top = 0; top + mat <= park.length; top++) {
                for (int left = 0; left + mat <= park[0].length; left++) {
                    if (isFree(park, top, left, mat)) {
                        return mat;
                    }
                }
            }
        }
        return -1;
    }

    private boolean isFree(String[][] park, int top, int left, int mat) {
        for (int y = top; y < top + mat; y++) {
            for (int x = left; x < left + mat; x++) {
                if (!park[y][x].equals("-1")) {
                    return false;
                }
            }
        }
        return true;
    }
}
