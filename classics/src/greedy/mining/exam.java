// Give the best pickaxes to the groups with the most diamonds, and then the most iron.
import java.util.Arrays;
import java.util.List;

class Solution {
    private static final List<String> KINDS = List.of("diamond", "iron", "stone");
    // By pickaxe, and then by mineral.
    private static final int[][] FATIGUE = {{1, 1, 1}, {5, 1, 1}, {25, 5, 1}};

    public int solution(int[] picks, String[] minerals) {
        int withinReach = Math.min(minerals.length, 5 * (picks[0] + picks[1] + picks[2]));
        int[][] groups = new int[(withinReach + 4) / 5][3];
        for (int i = 0; i < withinReach; i++) {
            groups[i / 5][KINDS.indexOf(minerals[i])]++;
        }
        Arrays.sort(groups, (a, b) -> a[0] != b[0] ? b[0] - a[0] : b[1] - a[1]);

        int fatigue = 0;
        int pick = 0;
        for (int[] group : groups) {
            while (picks[pick] == 0) {
                pick++;
            }
            picks[pick]--;
            for (int kind = 0; kind < 3; kind++) {
                fatigue += group[kind] * FATIGUE[pick][kind];
            }
        }
        return fatigue;
    }
}
