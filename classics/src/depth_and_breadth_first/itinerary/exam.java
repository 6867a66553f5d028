// Always take the first flight, and write the journey backwards from each dead end.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    public String[] solution(String[][] tickets) {
        // From each airport, `poll` gives the destination that is first alphabetically.
        Map<String, Queue<String>> flights = new HashMap<>();
        for (String[] ticket : tickets) {
            flights.computeIfAbsent(ticket[0], from -> new PriorityQueue<>()).add(ticket[1]);
        }

        Deque<String> journey = new ArrayDeque<>();
        Deque<String> trail = new ArrayDeque<>();
        trail.push("ICN");
        while (!trail.isEmpty()) {
            Queue<String> destinations = flights.get(trail.peek());
            if (destinations != null && !destinations.isEmpty()) {
                trail.push(destinations.poll());
            } else {
                // With no flight left, it is the end of what remains to be planned.
                journey.addFirst(trail.pop());
            }
        }
        return journey.toArray(new String[0]);
    }
}
