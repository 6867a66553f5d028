// Keep the largest and smallest value of every stretch, trying each sign as its last.
class Solution {
    public int solution(String[] arr) {
        int n = (arr.length + 1) / 2;
        // Both are indexed by a stretch's first and last number.
        int[][] most = new int[n][n];
        int[][] least = new int[n][n];
        // In this order, both parts of a stretch are known before it.
        for (int first = n - 1; first >= 0; first--) {
            most[first][first] = least[first][first] = Integer.parseInt(arr[2 * first]);
            for (int last = first + 1; last < n; last++) {
                int high = Integer.MIN_VALUE;
                int low = Integer.MAX_VALUE;
                for (int split = first; split < last; split++) {
                    if (arr[2 * split + 1].equals("+")) {
                        high = Math.max(high, most[first][split] + most[split + 1][last]);
                        low = Math.min(low, least[first][split] + least[split + 1][last]);
                    } else {
                        // A difference is largest when what is taken away is smallest.
                        high = Math.max(high, most[first][split] - least[split + 1][last]);
                        low = Math.min(low, least[first][split] - most[split + 1][last]);
                    }
                }
                most[first][last] = high;
                least[first][last] = low;
            }
        }
        return most[0][n - 1];
    }
}
