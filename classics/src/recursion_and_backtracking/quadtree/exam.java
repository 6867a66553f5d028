// Count a square as one if it is all alike, and otherwise recurse on its quarters.
class Solution {
    public int[] solution(int[][] arr) {
        int[] counts = new int[2];
        compress(arr, 0, 0, arr.length, counts);
        return counts;
    }

    private void compress(int[][] arr, int top, int left, int side, int[] counts) {
        // A single cell is always all alike, which ends the recursion.
        if (isAllAlike(arr, top, left, side)) {
            counts[arr[top][left]]++;
            return;
        }
        int half = side / 2;
        compress(arr, top, left, half, counts);
        compress(arr, top, left + half, half, counts);
        compress(arr, top + half, left, half, counts);
        compress(arr, top + half, left + half, half, counts);
    }

    private boolean isAllAlike(int[][] arr, int top, int left, int side) {
        for (int y = top; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                if (arr[y][x] != arr[top][left]) {
                    return false;
                }
            }
        }
        return true;
    }
}
