// Try the key in all four turns at every offset, and count the holes that it fills.
class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int holes = 0;
        for (int[] row : lock) {
            for (int square : row) {
                holes += 1 - square;
            }
        }
        for (int turn = 0; turn < 4; turn++) {
            // At the first offset the key is clear of the lock, which suits one without holes.
            for (int top = -key.length; top < lock.length; top++) {
                for (int left = -key.length; left < lock.length; left++) {
                    if (filled(key, lock, top, left) == holes) {
                        return true;
                    }
                }
            }
            key = turned(key);
        }
        return false;
    }

    // The holes that the key fills with its corner there, or -1 if bumps meet.
    private int filled(int[][] key, int[][] lock, int top, int left) {
        int holes = 0;
        for (int y = Math.max(top, 0); y < Math.min(top + key.length, lock.length); y++) {
            for (int x = Math.max(left, 0); x < Math.min(left + key.length, lock.length); x++) {
                if (key[y - top][x - left] == 1) {
                    if (lock[y][x] == 1) {
                        return -1;
                    }
                    holes++;
                }
            }
        }
        return holes;
    }

    private int[][] turned(int[][] key) {
        int side = key.length;
        int[][] result = new int[side][side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                result[x][side - 1 - y] = key[y][x];
            }
        }
        return result;
    }
}
