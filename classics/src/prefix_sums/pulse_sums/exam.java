// Pulse the whole sequence once, and subtract its lowest prefix sum from its highest.
class Solution {
    public long solution(int[] sequence) {
        long sum = 0; // It can reach 50 billion.
        // Both start at the empty prefix, for runs from the first number.
        long lowest = 0;
        long highest = 0;
        for (int i = 0; i < sequence.length; i++) {
            sum += i % 2 == 0 ? sequence[i] : -sequence[i];
            lowest = Math.min(lowest, sum);
            highest = Math.max(highest, sum);
        }
        // If the highest comes first, the other pulse gives this difference.
        return highest - lowest;
    }
}
