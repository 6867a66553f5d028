// From the last digit on, go to the nearer ten. For a 5, the next digit decides.
class Solution {
    public int solution(int storey) {
        int rest = storey;
        int presses = 0;
        while (rest > 0) {
            int digit = rest % 10;
            rest /= 10;
            if (digit > 5 || (digit == 5 && rest % 10 >= 5)) {
                presses += 10 - digit;
                rest++; // Going up carries 1 into the next digit.
            } else {
                presses += digit;
            }
        }
        return presses;
    }
}
