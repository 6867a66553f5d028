// Mark each student's repeating pattern, and then pick all who have the best score.
import java.util.stream.IntStream;

class Solution {
    private static final int[][] PATTERNS = {
        {1, 2, 3, 4, 5}, {2, 1, 2, 3, 2, 4, 2, 5}, {3, 3, 1, 1, 2, 2, 4, 4, 5, 5},
    };

    public int[] solution(int[] answers) {
        int[] scores = new int[3];
        for (int student = 0; student < 3; student++) {
            int[] pattern = PATTERNS[student];
            for (int question = 0; question < answers.length; question++) {
                // The remainder makes each pattern start over at its own length.
                if (pattern[question % pattern.length] == answers[question]) {
                    scores[student]++;
                }
            }
        }
        int best = Math.max(scores[0], Math.max(scores[1], scores[2]));
        return IntStream.of(1, 2, 3).filter(student -> scores[student - 1] == best).toArray();
    }
}
