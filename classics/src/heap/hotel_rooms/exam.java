// Take the guests as they arrive, and offer each the room that is ready first.
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    public int solution(String[][] book_time) {
        // HH:MM sorts as text just as it does as a time.
        Arrays.sort(book_time, Comparator.comparing(booking -> booking[0]));
        PriorityQueue<Integer> readyAt = new PriorityQueue<>(); // One time for each room.
        for (String[] booking : book_time) {
            if (!readyAt.isEmpty() && readyAt.peek() <= minutes(booking[0])) {
                readyAt.poll(); // Use this room again.
            }
            readyAt.add(minutes(booking[1]) + 10);
        }
        return readyAt.size();
    }

    private static int minutes(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 60 + Integer.parseInt(time.substring(3));
    }
}
