// Keep the cache as a queue, from the longest unused city to the latest.
import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(int cacheSize, String[] cities) {
        Deque<String> cache = new ArrayDeque<>();
        int time = 0;
        for (String city : cities) {
            String name = city.toLowerCase();
            boolean isHit = cache.remove(name);
            time += isHit ? 1 : 5;
            // Add first and drop afterwards, so that size 0 is no special case.
            cache.addLast(name);
            if (cache.size() > cacheSize) {
                cache.removeFirst();
            }
        }
        return time;
    }
}
