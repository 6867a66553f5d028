// Take one of each kind, until either the kinds or the picks run out.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] nums) {
        Set<Integer> kinds = new HashSet<>(); // A set keeps each kind once.
        for (int kind : nums) {
            kinds.add(kind);
        }
        return Math.min(kinds.size(), nums.length / 2);
    }
}
