// Go up the numbers, and borrow from below before borrowing from above.
class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        // 1 is a spare, and -1 is no clothes. Places 0 and n + 1 save checks at the ends.
        int[] extra = new int[n + 2];
        for (int student : reserve) {
            extra[student]++;
        }
        for (int student : lost) {
            extra[student]--;
        }
        int leftOut = 0;
        for (int student = 1; student <= n; student++) {
            if (extra[student] >= 0) {
                continue;
            }
            // A spare just below is of no use to any later student.
            if (extra[student - 1] == 1) {
                extra[student - 1] = 0;
            } else if (extra[student + 1] == 1) {
                extra[student + 1] = 0;
            } else {
                leftOut++;
            }
        }
        return n - leftOut;
    }
}
