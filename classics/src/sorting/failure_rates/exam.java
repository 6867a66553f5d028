// Count once who is stuck where, and sort the stages by their rates.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] solution(int N, int[] stages) {
        int[] stuck = new int[N + 2];
        for (int stage : stages) {
            stuck[stage]++;
        }
        // A double can tell any two different rates apart. A float cannot.
        double[] rates = new double[N + 1];
        List<Integer> ranking = new ArrayList<>();
        int reached = stages.length;
        for (int stage = 1; stage <= N; stage++) {
            rates[stage] = reached == 0 ? 0 : (double) stuck[stage] / reached;
            reached -= stuck[stage];
            ranking.add(stage);
        }
        // The sort is stable, so stages that tie stay in order of their numbers.
        ranking.sort((a, b) -> Double.compare(rates[b], rates[a]));
        return ranking.stream().mapToInt(Integer::intValue).toArray();
    }
}
