// Walk round the border with one number in hand, and swap it with each square's.
class Solution {
    public int[] solution(int rows, int columns, int[][] queries) {
        // Row 0 and column 0 are unused, so that the queries' numbers are indices.
        int[][] matrix = new int[rows + 1][columns + 1];
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                matrix[row][column] = (row - 1) * columns + column;
            }
        }
        int[] answer = new int[queries.length];
        for (int i = 0; i < queries.length; i++) {
            answer[i] = rotate(matrix, queries[i]);
        }
        return answer;
    }

    private int rotate(int[][] matrix, int[] query) {
        int row = query[0];
        int column = query[1];
        int height = query[2] - row;
        int width = query[3] - column;
        // Each side's step in rows and in columns, and its number of steps.
        int[][] sides = {{0, 1, width}, {1, 0, height}, {0, -1, width}, {-1, 0, height}};
        int inHand = matrix[row][column];
        int smallest = inHand;
        for (int[] side : sides) {
            for (int step = 0; step < side[2]; step++) {
                row += side[0];
                column += side[1];
                int pickedUp = matrix[row][column];
                matrix[row][column] = inHand;
                inHand = pickedUp;
                smallest = Math.min(smallest, inHand);
            }
        }
        return smallest;
    }
}
