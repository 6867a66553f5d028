// Put every pair of lines into the formula, and then draw the crossings that are whole.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public String[] solution(int[][] line) {
        // The products, and the coordinates too, can pass the range of an int.
        List<long[]> stars = new ArrayList<>();
        for (int i = 0; i < line.length; i++) {
            long a = line[i][0];
            long b = line[i][1];
            long c = line[i][2];
            for (int j = 0; j < i; j++) {
                int[] other = line[j];
                long divisor = a * other[1] - b * other[0]; // 0 for parallel lines.
                long x = b * other[2] - c * other[1];
                long y = c * other[0] - a * other[2];
                if (divisor != 0 && x % divisor == 0 && y % divisor == 0) {
                    stars.add(new long[] {x / divisor, y / divisor});
                }
            }
        }
        return draw(stars);
    }

    private String[] draw(List<long[]> stars) {
        long left = Long.MAX_VALUE;
        long right = Long.MIN_VALUE;
        long bottom = Long.MAX_VALUE;
        long top = Long.MIN_VALUE;
        for (long[] star : stars) {
            left = Math.min(left, star[0]);
            right = Math.max(right, star[0]);
            bottom = Math.min(bottom, star[1]);
            top = Math.max(top, star[1]);
        }
        char[][] picture = new char[(int) (top - bottom + 1)][(int) (right - left + 1)];
        for (char[] row : picture) {
            Arrays.fill(row, '.');
        }
        for (long[] star : stars) {
            // Rows count downwards, while y grows upwards.
            picture[(int) (top - star[1])][(int) (star[0] - left)] = '*';
        }
        return Arrays.stream(picture).map(String::new).toArray(String[]::new);
    }
}
