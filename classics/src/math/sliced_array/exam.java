// Build no grid: an item is the larger of its row and its column, plus one.
class Solution {
    public int[] solution(int n, long left, long right) {
        int[] slice = new int[(int) (right - left + 1)];
        for (int i = 0; i < slice.length; i++) {
            long index = left + i;
            // The index needs a long, so cast only after dividing.
            slice[i] = (int) Math.max(index / n, index % n) + 1;
        }
        return slice;
    }
}
