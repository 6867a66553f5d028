// Cut out every 110 with a stack, and put them all back after the last 0.
import java.util.Arrays;

class Solution {
    public String[] solution(String[] s) {
        return Arrays.stream(s).map(this::rearranged).toArray(String[]::new);
    }

    private String rearranged(String digits) {
        StringBuilder rest = new StringBuilder(); // Its end is the top of the stack.
        int cuts = 0;
        for (char digit : digits.toCharArray()) {
            int size = rest.length();
            if (digit == '0' && size >= 2 && rest.charAt(size - 1) == '1' && rest.charAt(size - 2) == '1') {
                rest.setLength(size - 2);
                cuts++;
            } else {
                rest.append(digit);
            }
        }
        int place = rest.lastIndexOf("0") + 1; // With no 0, this is the front.
        return rest.insert(place, "110".repeat(cuts)).toString();
    }
}
