// Count the full layers from num upwards, and see whether the top one reaches its column.
class Solution {
    public int solution(int n, int w, int num) {
        int layersBelowTop = (n - 1) / w - (num - 1) / w;
        // A box's turn is how many boxes of its layer were put down before it.
        int turn = (num - 1) % w;
        int lastTurn = (n - 1) % w;
        // Layers that are an odd distance apart run opposite ways.
        int turnOnTop = layersBelowTop % 2 == 0 ? turn : w - 1 - turn;
        return layersBelowTop + (turnOnTop <= lastTurn ? 1 : 0);
    }
}
