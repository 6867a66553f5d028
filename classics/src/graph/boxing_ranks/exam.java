// Floyd-Warshall: fill in every implied result, and see who is compared with everyone.
class Solution {
    public int solution(int n, int[][] results) {
        boolean[][] beats = new boolean[n + 1][n + 1];
        for (int[] result : results) {
            beats[result[0]][result[1]] = true;
        }

        // The boxer in the middle must be the outer loop.
        for (int middle = 1; middle <= n; middle++) {
            for (int winner = 1; winner <= n; winner++) {
                for (int loser = 1; loser <= n; loser++) {
                    if (beats[winner][middle] && beats[middle][loser]) {
                        beats[winner][loser] = true;
                    }
                }
            }
        }

        int ranked = 0;
        for (int boxer = 1; boxer <= n; boxer++) {
            int known = 0;
            for (int other = 1; other <= n; other++) {
                if (beats[boxer][other] || beats[other][boxer]) {
                    known++;
                }
            }
            if (known == n - 1) {
                ranked++;
            }
        }
        return ranked;
    }
}
