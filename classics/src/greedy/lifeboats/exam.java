// Sort, and send the heaviest off with the lightest whenever the two fit.
import java.util.Arrays;

class Solution {
    public int solution(int[] people, int limit) {
        Arrays.sort(people);
        int lightest = 0;
        int boats = 0;
        // The heaviest leaves with every boat, with a partner or without.
        for (int heaviest = people.length - 1; lightest <= heaviest; heaviest--) {
            if (people[lightest] + people[heaviest] <= limit) {
                lightest++;
            }
            boats++;
        }
        return boats;
    }
}
