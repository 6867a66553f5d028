// Binary search for the last friend who does not find k stones in a row gone.
import java.util.Arrays;

class Solution {
    public int solution(int[] stones, int k) {
        int across = 1; // The first friend finds every stone there.
        int stuck = Arrays.stream(stones).max().getAsInt() + 1; // This one finds none.
        while (stuck - across > 1) {
            int friend = (across + stuck) / 2;
            if (getsAcross(friend, stones, k)) {
                across = friend;
            } else {
                stuck = friend;
            }
        }
        return across;
    }

    private boolean getsAcross(int friend, int[] stones, int k) {
        int goneInARow = 0;
        for (int stone : stones) {
            // The earlier friends have used up every stone that began below this number.
            goneInARow = stone < friend ? goneInARow + 1 : 0;
            if (goneInARow == k) {
                return false;
            }
        }
        return true;
    }
}
