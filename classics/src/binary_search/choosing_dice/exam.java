// List each side's sums apart, and count by binary search those that each of mine beats.
import java.util.Arrays;
import java.util.stream.IntStream;

class Solution {
    public int[] solution(int[][] dice) {
        int mostWins = -1;
        int[] best = {};
        // A choice has a bit for each die that I take.
        for (int choice = 0; choice < 1 << dice.length; choice++) {
            if (Integer.bitCount(choice) != dice.length / 2) {
                continue;
            }
            int[] mine = numbersIn(choice, dice.length);
            int[] theirSums = allSums(dice, numbersIn(~choice, dice.length));
            Arrays.sort(theirSums);
            int wins = 0;
            for (int sum : allSums(dice, mine)) {
                wins += countBelow(theirSums, sum);
            }
            if (wins > mostWins) {
                mostWins = wins;
                best = mine;
            }
        }
        return best;
    }

    private int[] numbersIn(int choice, int count) {
        return IntStream.rangeClosed(1, count).filter(i -> (choice >> (i - 1) & 1) == 1).toArray();
    }

    // One sum for each roll, so a likelier sum is there more often.
    private int[] allSums(int[][] dice, int[] numbers) {
        int[] sums = {0};
        for (int number : numbers) {
            int[] next = new int[sums.length * 6];
            for (int i = 0; i < next.length; i++) {
                next[i] = sums[i / 6] + dice[number - 1][i % 6];
            }
            sums = next;
        }
        return sums;
    }

    // Arrays.binarySearch would land on any one of several equal sums.
    private int countBelow(int[] sorted, int sum) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (sorted[middle] < sum) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
