// Split at the spaces, and compare the pieces as integers.
class Solution {
    public String solution(String s) {
        // Not 0, since the numbers may be all positive or all negative.
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (String piece : s.split(" ")) {
            int number = Integer.parseInt(piece);
            least = Math.min(least, number);
            greatest = Math.max(greatest, number);
        }
        return least + " " + greatest;
    }
}
