// Slide a window of ten days, counting only the day that comes and the day that goes.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[] want, int[] number, String[] discount) {
        Map<String, Integer> wanted = new HashMap<>();
        for (int i = 0; i < want.length; i++) {
            wanted.put(want[i], number[i]);
        }
        Map<String, Integer> onSale = new HashMap<>();
        int covered = 0; // How many of the ten wanted items the window offers.
        int goodDays = 0;
        for (int day = 0; day < discount.length; day++) {
            if (day >= 10) {
                String going = discount[day - 10];
                if (onSale.merge(going, -1, Integer::sum) < wanted.getOrDefault(going, 0)) {
                    covered--; // It was needed, not spare.
                }
            }
            String coming = discount[day];
            if (onSale.merge(coming, 1, Integer::sum) <= wanted.getOrDefault(coming, 0)) {
                covered++;
            }
            if (covered == 10) {
                goodDays++;
            }
        }
        return goodDays;
    }
}
