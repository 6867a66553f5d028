// Fill a table of the least time to each pair of skills, from low to high.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public int solution(int alp, int cop, int[][] problems) {
        int alpGoal = 0;
        int copGoal = 0;
        for (int[] problem : problems) {
            alpGoal = Math.max(alpGoal, problem[0]);
            copGoal = Math.max(copGoal, problem[1]);
        }
        // Studying is two more problems, which ask for nothing.
        List<int[]> trainings = new ArrayList<>(Arrays.asList(problems));
        trainings.add(new int[] {0, 0, 1, 0, 1});
        trainings.add(new int[] {0, 0, 0, 1, 1});

        int[][] least = new int[alpGoal + 1][copGoal + 1];
        for (int[] row : least) {
            Arrays.fill(row, alpGoal + copGoal); // Studying alone reaches any pair in this time.
        }
        // A skill above the goal counts as the goal, at the start too.
        alp = Math.min(alp, alpGoal);
        cop = Math.min(cop, copGoal);
        least[alp][cop] = 0;
        for (int a = alp; a <= alpGoal; a++) {
            for (int c = cop; c <= copGoal; c++) {
                for (int[] training : trainings) {
                    if (a >= training[0] && c >= training[1]) {
                        int[] row = least[Math.min(a + training[2], alpGoal)];
                        int column = Math.min(c + training[3], copGoal);
                        row[column] = Math.min(row[column], least[a][c] + training[4]);
                    }
                }
            }
        }
        return least[alpGoal][copGoal];
    }
}
