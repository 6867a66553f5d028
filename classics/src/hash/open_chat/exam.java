// Find each id's last nickname, and only then write the messages.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final String ENTERED = "님이 들어왔습니다.";
    private static final String LEFT = "님이 나갔습니다.";

    public String[] solution(String[] record) {
        Map<String, String> nicknames = new HashMap<>();
        List<String[]> events = new ArrayList<>(); // Each is an id and an ending.
        for (String line : record) {
            String[] words = line.split(" ");
            String action = words[0];
            String user = words[1];
            if (!action.equals("Leave")) {
                nicknames.put(user, words[2]); // A later nickname replaces an earlier one.
            }
            if (!action.equals("Change")) {
                events.add(new String[] {user, action.equals("Enter") ? ENTERED : LEFT});
            }
        }
        String[] messages = new String[events.size()];
        for (int index = 0; index < messages.length; index++) {
            String[] event = events.get(index);
            messages[index] = nicknames.get(event[0]) + event[1];
        }
        return messages;
    }
}
