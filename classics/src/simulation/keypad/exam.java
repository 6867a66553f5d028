// Keep each thumb as a row and a column, and compare the distances to the key.
class Solution {
    public String solution(int[] numbers, String hand) {
        // Keys are numbered from 0 in reading order, so * is 9, 0 is 10 and # is 11.
        int left = 9;
        int right = 11;
        StringBuilder thumbs = new StringBuilder();
        for (int number : numbers) {
            int key = number == 0 ? 10 : number - 1;
            boolean isLeft;
            if (key % 3 != 1) { // A side column has its own thumb.
                isLeft = key % 3 == 0;
            } else if (steps(left, key) == steps(right, key)) {
                isLeft = hand.equals("left");
            } else {
                isLeft = steps(left, key) < steps(right, key);
            }
            if (isLeft) {
                left = key;
            } else {
                right = key;
            }
            thumbs.append(isLeft ? 'L' : 'R');
        }
        return thumbs.toString();
    }

    private int steps(int thumb, int key) {
        return Math.abs(thumb / 3 - key / 3) + Math.abs(thumb % 3 - key % 3);
    }
}
