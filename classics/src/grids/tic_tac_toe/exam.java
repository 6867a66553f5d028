// Tell from the counts who moved last, and check that the other has no line.
class Solution {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
    };

    public int solution(String[] board) {
        char[] squares = String.join("", board).toCharArray();
        int lead = 0;
        for (char square : squares) {
            if (square == 'O') {
                lead++;
            } else if (square == 'X') {
                lead--;
            }
        }
        if (lead != 0 && lead != 1) {
            return 0;
        }
        // Had the player who is to move won already, the last move would not have been made.
        return hasLine(squares, lead == 0 ? 'O' : 'X') ? 0 : 1;
    }

    private boolean hasLine(char[] squares, char mark) {
        for (int[] line : LINES) {
            if (squares[line[0]] == mark && squares[line[1]] == mark && squares[line[2]] == mark) {
                return true;
            }
        }
        return false;
    }
}
