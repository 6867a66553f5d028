// Keep a map from name to place beside the list from place to name.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public String[] solution(String[] players, String[] callings) {
        Map<String, Integer> places = new HashMap<>();
        for (int place = 0; place < players.length; place++) {
            places.put(players[place], place);
        }
        for (String name : callings) {
            int place = places.get(name);
            String passed = players[place - 1];
            // Both runners move, in the array and in the map.
            players[place - 1] = name;
            players[place] = passed;
            places.put(name, place - 1);
            places.put(passed, place);
        }
        return players;
    }
}
