// Fill each place by skipping whole blocks of line-ups that start with the same person.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] solution(int n, long k) {
        List<Integer> waiting = new ArrayList<>();
        long block = 1; // 13! is already too large for an int.
        for (int person = 1; person <= n; person++) {
            waiting.add(person);
            block *= person;
        }
        long toSkip = k - 1; // Counted from 0, a quotient is an index.
        int[] line = new int[n];
        for (int place = 0; place < n; place++) {
            block /= waiting.size();
            line[place] = waiting.remove((int) (toSkip / block));
            toSkip %= block;
        }
        return line;
    }
}
