// The winner's next number is half the old one, rounded up. Halve until the two agree.
class Solution {
    public int solution(int n, int a, int b) {
        int rounds = 0;
        // They get the same number just when they have played the same match.
        while (a != b) {
            a = (a + 1) / 2;
            b = (b + 1) / 2;
            rounds++;
        }
        return rounds;
    }
}
