// Sort the numbers as text, and compare each with the next.
import java.util.Arrays;

class Solution {
    public boolean solution(String[] phone_book) {
        // Sorted as text, the numbers that start with one come straight after it.
        Arrays.sort(phone_book);
        for (int next = 1; next < phone_book.length; next++) {
            if (phone_book[next].startsWith(phone_book[next - 1])) {
                return false;
            }
        }
        return true;
    }
}
