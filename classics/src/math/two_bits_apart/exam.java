// Set the lowest 0, and clear the 1 just below it if there is one.
class Solution {
    public long[] solution(long[] numbers) {
        long[] answers = new long[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            long number = numbers[i];
            long zero = ~number & (number + 1); // Adding 1 carries into the lowest 0.
            // For an even number zero is 1, so nothing is cleared.
            answers[i] = number + zero - zero / 2;
        }
        return answers;
    }
}
