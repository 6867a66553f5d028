// Give each pattern in turn a free user that fits, and collect the finished sets.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(String[] user_id, String[] banned_id) {
        Set<Integer> sets = new HashSet<>();
        choose(user_id, banned_id, 0, 0, sets);
        return sets.size();
    }

    // `chosen` has one bit for each user, so the order of choosing leaves no trace.
    private void choose(String[] ids, String[] patterns, int index, int chosen, Set<Integer> sets) {
        if (index == patterns.length) {
            sets.add(chosen);
            return;
        }
        for (int user = 0; user < ids.length; user++) {
            if ((chosen & (1 << user)) == 0 && fits(ids[user], patterns[index])) {
                choose(ids, patterns, index + 1, chosen | (1 << user), sets);
            }
        }
    }

    private boolean fits(String id, String pattern) {
        if (id.length() != pattern.length()) {
            return false;
        }
        for (int i = 0; i < id.length(); i++) {
            if (pattern.charAt(i) != '*' && pattern.charAt(i) != id.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
