// Keep the shields on the largest rounds so far, and pay for each that drops out.
import java.util.PriorityQueue;

class Solution {
    public int solution(int n, int k, int[] enemy) {
        PriorityQueue<Integer> shielded = new PriorityQueue<>();
        for (int held = 0; held < enemy.length; held++) {
            shielded.add(enemy[held]);
            if (shielded.size() > k) {
                n -= shielded.poll(); // This may be the new round itself.
            }
            if (n < 0) {
                return held;
            }
        }
        return enemy.length;
    }
}
