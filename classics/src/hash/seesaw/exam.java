// Count the people of each weight, and multiply the counts of weights that balance.
class Solution {
    // The lighter sits on the far seat. Seeking only heavier partners counts a pair once.
    private static final int[][] FAR_AND_NEAR = {{3, 2}, {4, 2}, {4, 3}};

    public long solution(int[] weights) {
        // Long, as a product of counts passes the int range. 2000 is the heaviest looked up.
        long[] counts = new long[2001];
        for (int weight : weights) {
            counts[weight]++;
        }
        long pairs = 0;
        for (int weight = 100; weight <= 1000; weight++) {
            long count = counts[weight];
            pairs += count * (count - 1) / 2; // Pairs of equal weight.
            for (int[] seats : FAR_AND_NEAR) {
                if (weight * seats[0] % seats[1] == 0) {
                    pairs += count * counts[weight * seats[0] / seats[1]];
                }
            }
        }
        return pairs;
    }
}
