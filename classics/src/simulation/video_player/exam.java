// Work in seconds, and skip the opening at the start and after every move.
class Solution {
    public String solution(
            String video_len, String pos, String op_start, String op_end, String[] commands) {
        int end = seconds(video_len);
        int openingStart = seconds(op_start);
        int openingEnd = seconds(op_end);
        int now = skipOpening(seconds(pos), openingStart, openingEnd);
        for (String command : commands) {
            // Stop at the ends first, since an end may itself be in the opening.
            int moved = command.equals("next") ? Math.min(now + 10, end) : Math.max(now - 10, 0);
            now = skipOpening(moved, openingStart, openingEnd);
        }
        return String.format("%02d:%02d", now / 60, now % 60);
    }

    private int skipOpening(int time, int openingStart, int openingEnd) {
        return openingStart <= time && time <= openingEnd ? openingEnd : time;
    }

    private int seconds(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 60 + Integer.parseInt(time.substring(3));
    }
}
