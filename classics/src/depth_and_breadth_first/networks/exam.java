// One depth-first search marks one whole network, so count the searches.
class Solution {
    public int solution(int n, int[][] computers) {
        boolean[] isReached = new boolean[n];
        int networks = 0;
        for (int start = 0; start < n; start++) {
            // No earlier search came here, so this is a new network.
            if (!isReached[start]) {
                mark(start, computers, isReached);
                networks++;
            }
        }
        return networks;
    }

    private void mark(int computer, int[][] computers, boolean[] isReached) {
        isReached[computer] = true;
        for (int other = 0; other < computers.length; other++) {
            if (computers[computer][other] == 1 && !isReached[other]) {
                mark(other, computers, isReached);
            }
        }
    }
}
