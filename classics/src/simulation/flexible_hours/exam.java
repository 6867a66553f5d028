// Compare times as minutes after midnight, and find each weekday as a remainder.
class Solution {
    public int solution(int[] schedules, int[][] timelogs, int startday) {
        int winners = 0;
        for (int i = 0; i < schedules.length; i++) {
            if (isPunctual(timelogs[i], minutes(schedules[i]) + 10, startday)) {
                winners++;
            }
        }
        return winners;
    }

    private boolean isPunctual(int[] arrivals, int deadline, int startday) {
        for (int day = 0; day < 7; day++) {
            // With Monday as 0, the weekend is 5 and 6.
            if ((startday - 1 + day) % 7 < 5 && minutes(arrivals[day]) > deadline) {
                return false;
            }
        }
        return true;
    }

    private int minutes(int time) {
        return time / 100 * 60 + time % 100;
    }
}
