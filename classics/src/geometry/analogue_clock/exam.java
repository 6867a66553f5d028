// Count the laps that the second hand has gained on each other hand since midnight.
class Solution {
    private static final int HOUR = 3600;
    private static final int HALF_DAY = 12 * HOUR;

    public int solution(int h1, int m1, int s1, int h2, int m2, int s2) {
        int start = h1 * HOUR + m1 * 60 + s1;
        int end = h2 * HOUR + m2 * 60 + s2;
        // An alarm falls on a whole second only on the hour.
        int atStart = start % HOUR == 0 ? 1 : 0;
        return alarmsBy(end) - alarmsBy(start) + atStart;
    }

    // 59 laps an hour on the minute hand, and 719 in half a day on the hour hand.
    // At noon the two make only one alarm.
    private int alarmsBy(int time) {
        return time * 59 / HOUR + time * 719 / HALF_DAY - time / HALF_DAY;
    }
}
