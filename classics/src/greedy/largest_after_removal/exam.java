// Keep the digits on a stack, and remove one as soon as a larger one follows it.
class Solution {
    public String solution(String number, int k) {
        char[] kept = new char[number.length()]; // The stack is kept[0] to kept[size - 1].
        int size = 0;
        int removals = k;
        for (char digit : number.toCharArray()) {
            while (removals > 0 && size > 0 && kept[size - 1] < digit) {
                size--;
                removals--;
            }
            kept[size++] = digit;
        }
        // Any removals that are left come off the end.
        return new String(kept, 0, number.length() - k);
    }
}
