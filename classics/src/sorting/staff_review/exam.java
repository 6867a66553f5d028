// Go from the best attitude down, and drop whoever is below the best peer score so far.
import java.util.Arrays;

class Solution {
    public int solution(int[][] scores) {
        int[] wanho = scores[0];
        // Equal attitudes rise in peer score, so that they do not rule each other out.
        Arrays.sort(scores, (a, b) -> a[0] != b[0] ? b[0] - a[0] : a[1] - b[1]);
        int bestPeer = 0;
        int rank = 1;
        for (int[] score : scores) {
            if (score[1] >= bestPeer) {
                bestPeer = score[1];
                if (score[0] + score[1] > wanho[0] + wanho[1]) {
                    rank++;
                }
            } else if (score == wanho) {
                return -1;
            }
        }
        return rank;
    }
}
