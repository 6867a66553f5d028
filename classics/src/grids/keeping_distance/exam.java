// A room is unsafe if some open square has two people on it or next to it.
import java.util.Arrays;

class Solution {
    // The square itself counts too, which finds two people side by side.
    private static final int[][] NEAR = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int[] solution(String[][] places) {
        return Arrays.stream(places).mapToInt(room -> isSafe(room) ? 1 : 0).toArray();
    }

    private boolean isSafe(String[] room) {
        for (int y = 0; y < 5; y++) {
            for (int x = 0; x < 5; x++) {
                if (room[y].charAt(x) != 'X' && peopleNear(room, y, x) >= 2) {
                    return false;
                }
            }
        }
        return true;
    }

    private int peopleNear(String[] room, int row, int column) {
        int people = 0;
        for (int[] step : NEAR) {
            int y = row + step[0];
            int x = column + step[1];
            if (0 <= y && y < 5 && 0 <= x && x < 5 && room[y].charAt(x) == 'P') {
                people++;
            }
        }
        return people;
    }
}
