// Collect each user's reporters in a set. If there are k or more, each gets a mail.
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Solution {
    public int[] solution(String[] id_list, String[] report, int k) {
        Map<String, Set<String>> reporters = new HashMap<>();
        for (String user : id_list) {
            reporters.put(user, new HashSet<>());
        }
        for (String line : report) {
            String[] ids = line.split(" ");
            reporters.get(ids[1]).add(ids[0]); // A repeated report adds nothing.
        }
        Map<String, Integer> mails = new HashMap<>();
        for (Set<String> users : reporters.values()) {
            if (users.size() >= k) {
                for (String reporter : users) {
                    mails.put(reporter, mails.getOrDefault(reporter, 0) + 1);
                }
            }
        }
        return Arrays.stream(id_list).mapToInt(user -> mails.getOrDefault(user, 0)).toArray();
    }
}
