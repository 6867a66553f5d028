// Pass each sale up from referrer to referrer, and stop when the share is 0.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] solution(String[] enroll, String[] referral, String[] seller, int[] amount) {
        Map<String, Integer> indexOf = new HashMap<>();
        int[] referrerOf = new int[enroll.length];
        for (int member = 0; member < enroll.length; member++) {
            indexOf.put(enroll[member], member);
            // A referrer joined earlier, so only "-" is missing from the map.
            referrerOf[member] = indexOf.getOrDefault(referral[member], -1);
        }
        int[] kept = new int[enroll.length];
        for (int sale = 0; sale < seller.length; sale++) {
            int member = indexOf.get(seller[sale]);
            // At most five steps, however long the chain is.
            for (int won = 100 * amount[sale]; member != -1 && won > 0; won /= 10) {
                kept[member] += won - won / 10;
                member = referrerOf[member];
            }
        }
        return kept;
    }
}
