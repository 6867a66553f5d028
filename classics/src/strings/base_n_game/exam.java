// Write down all that is said, and pick out the player's turns.
class Solution {
    public String solution(int n, int t, int m, int p) {
        StringBuilder said = new StringBuilder();
        for (int number = 0; said.length() < t * m; number++) {
            said.append(Integer.toString(number, n));
        }
        StringBuilder answer = new StringBuilder();
        for (int round = 0; round < t; round++) {
            answer.append(said.charAt(round * m + p - 1));
        }
        return answer.toString().toUpperCase(); // Integer.toString writes a to f.
    }
}
