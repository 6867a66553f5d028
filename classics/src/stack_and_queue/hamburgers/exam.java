// Pile the ingredients on a stack, and look only at the top four.
class Solution {
    public int solution(int[] ingredient) {
        int[] pile = new int[ingredient.length]; // A stack, whose top is pile[size - 1].
        int size = 0;
        int hamburgers = 0;
        for (int item : ingredient) {
            pile[size++] = item;
            if (size >= 4
                    && pile[size - 4] == 1
                    && pile[size - 3] == 2
                    && pile[size - 2] == 3
                    && pile[size - 1] == 1) {
                size -= 4; // Take the hamburger off. Nothing else moves.
                hamburgers++;
            }
        }
        return hamburgers;
    }
}
