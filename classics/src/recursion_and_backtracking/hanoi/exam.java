// Move the smaller discs aside, then the largest, and then the smaller ones onto it.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[][] solution(int n) {
        List<int[]> moves = new ArrayList<>();
        moveDiscs(n, 1, 3, 2, moves);
        return moves.toArray(new int[0][]);
    }

    private void moveDiscs(int discs, int from, int to, int spare, List<int[]> moves) {
        if (discs == 0) {
            return;
        }
        moveDiscs(discs - 1, from, spare, to, moves);
        moves.add(new int[] {from, to}); // The largest of these discs.
        moveDiscs(discs - 1, spare, to, from, moves);
    }
}
