// Backtracking: try each dungeon that can be entered next, and keep the best count.
class Solution {
    public int solution(int k, int[][] dungeons) {
        return mostFrom(k, dungeons, new boolean[dungeons.length]);
    }

    // The most dungeons that can still be entered with this much energy.
    private int mostFrom(int energy, int[][] dungeons, boolean[] isDone) {
        int most = 0;
        for (int next = 0; next < dungeons.length; next++) {
            int need = dungeons[next][0];
            int cost = dungeons[next][1];
            if (!isDone[next] && energy >= need) {
                isDone[next] = true;
                most = Math.max(most, 1 + mostFrom(energy - cost, dungeons, isDone));
                isDone[next] = false; // Undo it, so that other orders can use this dungeon.
            }
        }
        return most;
    }
}
