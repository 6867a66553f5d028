// Count the sure matches, and let either all of the zeros win or none.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int[] solution(int[] lottos, int[] win_nums) {
        Set<Integer> winners = new HashSet<>();
        for (int number : win_nums) {
            winners.add(number);
        }
        int sure = 0;
        int zeros = 0;
        for (int number : lottos) {
            if (number == 0) {
                zeros++;
            } else if (winners.contains(number)) {
                sure++;
            }
        }
        return new int[] {rank(sure + zeros), rank(sure)};
    }

    // No match at all takes rank 6, just as one match does.
    private int rank(int matches) {
        return Math.min(7 - matches, 6);
    }
}
