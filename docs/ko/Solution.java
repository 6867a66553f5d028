import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        Set<Integer> spares = new HashSet<>();
        for (int student : reserve) {
            spares.add(student);
        }
        int answer = n;
        for (int student : lost) {
            if (!spares.remove(student) && !spares.remove(student - 1) && !spares.remove(student + 1)) {
                answer--;
            }
        }
        return answer;
    }
}
