// Give each shape one standard form, and pair the holes and pieces of each form.
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int solution(int[][] game_board, int[][] table) {
        Map<String, Integer> pieces = new HashMap<>();
        for (List<int[]> piece : shapes(table, 1)) {
            pieces.merge(standardForm(piece), 1, Integer::sum);
        }
        int filled = 0;
        for (List<int[]> hole : shapes(game_board, 0)) {
            String form = standardForm(hole);
            if (pieces.getOrDefault(form, 0) > 0) {
                pieces.merge(form, -1, Integer::sum);
                filled += hole.size();
            }
        }
        return filled;
    }

    // The groups of joined squares that hold `value`, each as a list of {y, x}.
    private List<List<int[]>> shapes(int[][] grid, int value) {
        List<List<int[]>> shapes = new ArrayList<>();
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < grid.length; x++) {
                if (grid[y][x] == value) {
                    List<int[]> shape = new ArrayList<>();
                    collect(grid, value, y, x, shape);
                    shapes.add(shape);
                }
            }
        }
        return shapes;
    }

    private void collect(int[][] grid, int value, int y, int x, List<int[]> shape) {
        if (0 <= y && y < grid.length && 0 <= x && x < grid.length && grid[y][x] == value) {
            grid[y][x] = -1; // So that it is collected only once.
            shape.add(new int[] {y, x});
            for (int[] step : STEPS) {
                collect(grid, value, y + step[0], x + step[1], shape);
            }
        }
    }

    // The least of its four turns, each slid into the corner, sorted and written out.
    private String standardForm(List<int[]> shape) {
        List<String> forms = new ArrayList<>();
        for (int turn = 0; turn < 4; turn++) {
            shape.replaceAll(square -> new int[] {square[1], -square[0]});
            int top = Integer.MAX_VALUE;
            int left = Integer.MAX_VALUE;
            for (int[] square : shape) {
                top = Math.min(top, square[0]);
                left = Math.min(left, square[1]);
            }
            List<String> squares = new ArrayList<>();
            for (int[] square : shape) {
                squares.add((square[0] - top) + "," + (square[1] - left));
            }
            Collections.sort(squares);
            forms.add(String.join(" ", squares));
        }
        return Collections.min(forms);
    }
}
