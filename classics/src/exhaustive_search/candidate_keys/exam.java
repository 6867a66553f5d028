// Go through the sets of columns as rising bit masks, and skip those that contain a key.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    public int solution(String[][] relation) {
        List<Integer> keys = new ArrayList<>();
        // A subset is a smaller number, so its turn has always come before.
        for (int mask = 1; mask < 1 << relation[0].length; mask++) {
            if (!containsKey(mask, keys) && isUnique(relation, mask)) {
                keys.add(mask);
            }
        }
        return keys.size();
    }

    private boolean containsKey(int mask, List<Integer> keys) {
        return keys.stream().anyMatch(key -> (key & mask) == key);
    }

    private boolean isUnique(String[][] relation, int mask) {
        Set<List<String>> seen = new HashSet<>();
        for (String[] row : relation) {
            List<String> values = new ArrayList<>();
            for (int column = 0; column < row.length; column++) {
                if ((mask >> column & 1) == 1) {
                    values.add(row[column]);
                }
            }
            seen.add(values);
        }
        return seen.size() == relation.length;
    }
}
