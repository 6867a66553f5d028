// Write each sharp as one small letter, and search the text of what was played.
class Solution {
    public String solution(String m, String[] musicinfos) {
        String melody = withoutSharps(m);
        String answer = "(None)";
        int longest = 0;
        for (String info : musicinfos) {
            String[] fields = info.split(","); // Start, end, title and score.
            int minutes = minuteOf(fields[1]) - minuteOf(fields[0]);
            String notes = withoutSharps(fields[3]);
            String played = notes.repeat(minutes / notes.length() + 1).substring(0, minutes);
            // Only a longer song takes over, so the first of equals stays.
            if (minutes > longest && played.contains(melody)) {
                answer = fields[2];
                longest = minutes;
            }
        }
        return answer;
    }

    private String withoutSharps(String tune) {
        for (char note = 'A'; note <= 'G'; note++) {
            tune = tune.replace(note + "#", String.valueOf(Character.toLowerCase(note)));
        }
        return tune;
    }

    private int minuteOf(String time) {
        return 60 * Integer.parseInt(time.substring(0, 2)) + Integer.parseInt(time.substring(3));
    }
}
