// Mark where viewers come and go, and take the prefix sum of that twice.
class Solution {
    public String solution(String play_time, String adv_time, String[] logs) {
        int video = seconds(play_time);
        int advert = seconds(adv_time);
        int[] changes = new int[video + 1];
        for (String log : logs) {
            changes[seconds(log.substring(0, 8))]++;
            changes[seconds(log.substring(9))]--; // The second that begins here is not watched.
        }
        long[] watchedBefore = new long[video + 1]; // These reach about 10^11.
        int viewers = 0;
        for (int second = 0; second < video; second++) {
            viewers += changes[second];
            watchedBefore[second + 1] = watchedBefore[second] + viewers;
        }

        int best = 0;
        long most = 0;
        for (int start = 0; start + advert <= video; start++) {
            long watched = watchedBefore[start + advert] - watchedBefore[start];
            if (watched > most) { // On a tie, the earlier start stays.
                most = watched;
                best = start;
            }
        }
        return String.format("%02d:%02d:%02d", best / 3600, best / 60 % 60, best % 60);
    }

    private int seconds(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 3600
                + Integer.parseInt(time.substring(3, 5)) * 60
                + Integer.parseInt(time.substring(6));
    }
}
