// Cover the triangles that point down in turn, and note if the one to the right is taken.
class Solution {
    private static final int MODULUS = 10_007;

    public int solution(int n, int[] tops) {
        int taken = 0;
        int free = 1;
        for (int top : tops) {
            int ways = taken + free;
            // Alone or with the top after any way, and to the left after the free ones.
            free = (ways * (1 + top) + free) % MODULUS;
            taken = ways % MODULUS; // A rhombus to the right always fits.
        }
        return (taken + free) % MODULUS;
    }
}
