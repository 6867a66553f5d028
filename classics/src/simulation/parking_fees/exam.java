// Count a car's minutes up to 23:59 when it comes, and take the rest back when it leaves.
import java.util.Map;
import java.util.TreeMap;

class Solution {
    public int[] solution(int[] fees, String[] records) {
        Map<String, Integer> parked = new TreeMap<>(); // In the order of the cars' numbers.
        for (String record : records) {
            String[] words = record.split("[: ]"); // Hour, minute, car, IN or OUT.
            int now = Integer.parseInt(words[0]) * 60 + Integer.parseInt(words[1]);
            int restOfDay = 23 * 60 + 59 - now;
            parked.merge(words[2], words[3].equals("IN") ? restOfDay : -restOfDay, Integer::sum);
        }
        return parked.values().stream().mapToInt(minutes -> fee(minutes, fees)).toArray();
    }

    private int fee(int minutes, int[] fees) {
        int baseTime = fees[0];
        int baseFee = fees[1];
        int unitTime = fees[2];
        int unitFee = fees[3];
        int beyondBase = Math.max(0, minutes - baseTime);
        int units = (beyondBase + unitTime - 1) / unitTime; // Rounded up.
        return baseFee + units * unitFee;
    }
}
