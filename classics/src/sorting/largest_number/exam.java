// Sort the numbers as text, with a before b if a + b is larger than b + a.
import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        String[] texts = new String[numbers.length];
        for (int index = 0; index < numbers.length; index++) {
            texts[index] = String.valueOf(numbers[index]);
        }
        // The two joins are equally long, so text order is their order as numbers.
        Arrays.sort(texts, (a, b) -> (b + a).compareTo(a + b));
        // If even the first is 0, all are.
        return texts[0].equals("0") ? "0" : String.join("", texts);
    }
}
