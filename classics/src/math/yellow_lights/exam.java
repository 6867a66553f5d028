// Try each second up to the least common multiple of the cycles, after which all repeats.
class Solution {
    public int solution(int[][] signals) {
        int lcm = 1;
        for (int[] signal : signals) {
            int cycle = signal[0] + signal[1] + signal[2];
            lcm = lcm / gcd(lcm, cycle) * cycle;
        }
        for (int second = 1; second <= lcm; second++) {
            if (areAllYellow(signals, second)) {
                return second;
            }
        }
        return -1;
    }

    private boolean areAllYellow(int[][] signals, int second) {
        for (int[] signal : signals) {
            // Seconds are counted from 1, and remainders from 0.
            int elapsed = (second - 1) % (signal[0] + signal[1] + signal[2]);
            if (elapsed < signal[0] || elapsed >= signal[0] + signal[1]) {
                return false;
            }
        }
        return true;
    }

    private int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
