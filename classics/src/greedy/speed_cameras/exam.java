// Sort by exit, and put a camera at the exit of each car that is not yet seen.
import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public int solution(int[][] routes) {
        Arrays.sort(routes, Comparator.comparingInt(route -> route[1]));
        int cameras = 0;
        int latestCamera = Integer.MIN_VALUE; // Before every entrance, even a negative one.
        for (int[] route : routes) {
            // If the latest camera is before this car's entrance, so are all the others.
            if (route[0] > latestCamera) {
                latestCamera = route[1];
                cameras++;
            }
        }
        return cameras;
    }
}
