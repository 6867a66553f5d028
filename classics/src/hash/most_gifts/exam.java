// Count the gifts into a table once, and settle every pair from it.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[] friends, String[] gifts) {
        int count = friends.length;
        Map<String, Integer> number = new HashMap<>();
        for (int i = 0; i < count; i++) {
            number.put(friends[i], i);
        }
        int[][] gave = new int[count][count];
        int[] giftIndex = new int[count];
        for (String gift : gifts) {
            String[] names = gift.split(" ");
            int giver = number.get(names[0]);
            int receiver = number.get(names[1]);
            gave[giver][receiver]++;
            giftIndex[giver]++;
            giftIndex[receiver]--;
        }
        int most = 0;
        for (int me = 0; me < count; me++) {
            int nextMonth = 0;
            // A friend ties with themselves on both counts, and so gets nothing for it.
            for (int other = 0; other < count; other++) {
                int lead = gave[me][other] - gave[other][me];
                if (lead > 0 || (lead == 0 && giftIndex[me] > giftIndex[other])) {
                    nextMonth++;
                }
            }
            most = Math.max(most, nextMonth);
        }
        return most;
    }
}
