// Count the combinations of each sorted order, and keep the commonest of each size.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public String[] solution(String[] orders, int[] course) {
        List<String> menus = new ArrayList<>();
        for (int size : course) {
            Map<String, Integer> guests = new HashMap<>();
            for (String order : orders) {
                char[] dishes = order.toCharArray();
                Arrays.sort(dishes); // So that "AB" and "BA" give the same key.
                count(dishes, 0, size, "", guests);
            }
            // Starting from 2 leaves out what only one guest ordered.
            int most = guests.values().stream().reduce(2, Math::max);
            guests.forEach((menu, times) -> {
                if (times == most) {
                    menus.add(menu);
                }
            });
        }
        return menus.stream().sorted().toArray(String[]::new);
    }

    private void count(char[] dishes, int from, int size, String menu, Map<String, Integer> guests) {
        if (menu.length() == size) {
            guests.merge(menu, 1, Integer::sum);
            return;
        }
        for (int i = from; i < dishes.length; i++) {
            count(dishes, i + 1, size, menu + dishes[i], guests);
        }
    }
}
