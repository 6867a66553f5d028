// Look down the column for its first doll, and keep the basket as a stack.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(int[][] board, int[] moves) {
        Deque<Integer> basket = new ArrayDeque<>();
        int vanished = 0;
        for (int move : moves) {
            int doll = lift(board, move - 1);
            if (doll == 0) {
                continue;
            }
            if (!basket.isEmpty() && basket.peek() == doll) {
                basket.pop();
                vanished += 2;
            } else {
                basket.push(doll);
            }
        }
        return vanished;
    }

    // Takes the top doll out of a column, or gives 0 if it is empty.
    private int lift(int[][] board, int column) {
        for (int[] row : board) {
            int doll = row[column];
            if (doll != 0) {
                row[column] = 0;
                return doll;
            }
        }
        return 0;
    }
}
