// Try every cut for every emoticon, with one bill for each of the four kinds of user.
class Solution {
    public int[] solution(int[][] users, int[] emoticons) {
        return bestFrom(users, emoticons, 0, new int[4]);
    }

    private int[] bestFrom(int[][] users, int[] prices, int index, int[] bills) {
        if (index == prices.length) {
            return outcome(users, bills);
        }
        int[] best = {0, 0};
        for (int tens = 1; tens <= 4; tens++) {
            int[] next = bills.clone();
            for (int kind = 0; kind < tens; kind++) {
                next[kind] += prices[index] / 10 * (10 - tens);
            }
            int[] result = bestFrom(users, prices, index + 1, next);
            if (result[0] > best[0] || result[0] == best[0] && result[1] > best[1]) {
                best = result;
            }
        }
        return best;
    }

    private int[] outcome(int[][] users, int[] bills) {
        int subscribers = 0;
        int sales = 0;
        for (int[] user : users) {
            // Users who want 21% and 30% buy the same things, so they are of one kind.
            int bill = bills[(user[0] - 1) / 10];
            if (bill >= user[1]) {
                subscribers++;
            } else {
                sales += bill;
            }
        }
        return new int[] {subscribers, sales};
    }
}
