// Add numbers at the right of a run, and drop them at the left while its sum is over k.
class Solution {
    public int[] solution(int[] sequence, int k) {
        int[] best = {0, sequence.length}; // Longer than any real run.
        int first = 0;
        int sum = 0;
        for (int last = 0; last < sequence.length; last++) {
            sum += sequence[last];
            while (sum > k) {
                sum -= sequence[first++];
            }
            // Only a strictly shorter run replaces the best, so the earliest of equals stays.
            if (sum == k && last - first < best[1] - best[0]) {
                best = new int[] {first, last};
            }
        }
        return best;
    }
}
