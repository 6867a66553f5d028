// Pay for a drawn card only when it is played, and always play the cheapest pair.
class Solution {
    public int solution(int coin, int[] cards) {
        int n = cards.length;
        Integer[] priceOf = new Integer[n + 1]; // Null until the card is seen.
        int[] pairs = new int[3]; // How many complete pairs cost 0, 1 and 2 coins.
        int seen = 0;
        int round = 1;
        for (; n / 3 + 2 * round <= n; round++) {
            for (; seen < n / 3 + 2 * round; seen++) {
                int card = cards[seen];
                priceOf[card] = seen < n / 3 ? 0 : 1;
                if (priceOf[n + 1 - card] != null) {
                    pairs[priceOf[card] + priceOf[n + 1 - card]]++;
                }
            }
            int cost = 0;
            while (cost < 3 && pairs[cost] == 0) {
                cost++;
            }
            if (cost == 3 || cost > coin) {
                break;
            }
            pairs[cost]--;
            coin -= cost;
        }
        return round;
    }
}
