// Count letters and cursor apart. The cursor skips one run of A, and turns back once.
class Solution {
    public int solution(String name) {
        int n = name.length();
        int turns = 0;
        int moves = n - 1;
        for (int right = 0; right < n; right++) {
            int up = name.charAt(right) - 'A';
            turns += Math.min(up, 26 - up);

            // Skip the run of A after `right`, and reach the rest by going left.
            int next = right + 1;
            while (next < n && name.charAt(next) == 'A') {
                next++;
            }
            int left = n - next;
            // The side that comes first is walked twice: out and back.
            moves = Math.min(moves, Math.min(2 * right + left, 2 * left + right));
        }
        return turns + moves;
    }
}
