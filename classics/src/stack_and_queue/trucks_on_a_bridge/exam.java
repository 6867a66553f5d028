// Queue each truck with the second in which it leaves, and skip the seconds of waiting.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int bridge_length, int weight, int[] truck_weights) {
        Queue<int[]> onBridge = new ArrayDeque<>(); // {weight, second in which it leaves}
        int second = 0;
        int load = 0;
        for (int truck : truck_weights) {
            second++;
            while (load + truck > weight) {
                int[] front = onBridge.poll();
                load -= front[0];
                // It may have left long ago, and the clock must not go back.
                second = Math.max(second, front[1]);
            }
            onBridge.add(new int[] {truck, second + bridge_length});
            load += truck;
        }
        return second + bridge_length;
    }
}
