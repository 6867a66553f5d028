// The earlier a number is in the tuple, the more sets it is in: sort by count.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

class Solution {
    public int[] solution(String s) {
        Map<Integer, Integer> counts = new HashMap<>();
        // Braces and commas only separate the numbers.
        StringTokenizer numbers = new StringTokenizer(s, "{},");
        while (numbers.hasMoreTokens()) {
            int number = Integer.parseInt(numbers.nextToken());
            counts.put(number, counts.getOrDefault(number, 0) + 1);
        }
        List<Integer> tuple = new ArrayList<>(counts.keySet());
        tuple.sort((a, b) -> Integer.compare(counts.get(b), counts.get(a)));
        return tuple.stream().mapToInt(Integer::intValue).toArray();
    }
}
