// Try every pair of steps in each turn, and drop a plan that cannot beat the best.
import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final int WALL = 5;
    private static final int NEVER = 16; // A cart takes at most 15 steps.

    // A square is row * width + column, and a trail has one bit for each square left.
    private int[][] maze;
    private int width;
    private int redGoal;
    private int blueGoal;
    private int fewest;

    public int solution(int[][] maze) {
        this.maze = maze;
        width = maze[0].length;
        redGoal = find(3);
        blueGoal = find(4);
        fewest = NEVER;
        search(find(1), find(2), 0, 0, 0);
        return fewest == NEVER ? 0 : fewest;
    }

    private void search(int red, int blue, int redTrail, int blueTrail, int turn) {
        if (turn >= fewest) {
            return;
        }
        if (red == redGoal && blue == blueGoal) {
            fewest = turn;
            return;
        }
        List<Integer> blueSteps = steps(blue, blueGoal, blueTrail);
        for (int nextRed : steps(red, redGoal, redTrail)) {
            for (int nextBlue : blueSteps) {
                boolean doSwap = nextRed == blue && nextBlue == red;
                if (nextRed != nextBlue && !doSwap) {
                    search(nextRed, nextBlue, redTrail | (1 << red), blueTrail | (1 << blue), turn + 1);
                }
            }
        }
    }

    private List<Integer> steps(int square, int goal, int trail) {
        if (square == goal) {
            return List.of(square); // A cart that has arrived stays.
        }
        List<Integer> found = new ArrayList<>();
        for (int[] step : STEPS) {
            int y = square / width + step[0];
            int x = square % width + step[1];
            boolean isOpen = 0 <= y && y < maze.length && 0 <= x && x < width && maze[y][x] != WALL;
            if (isOpen && (trail & (1 << (y * width + x))) == 0) {
                found.add(y * width + x);
            }
        }
        return found;
    }

    private int find(int mark) {
        int square = 0;
        while (maze[square / width][square % width] != mark) {
            square++;
        }
        return square;
    }
}
