// Store the area from 0 to each x, and answer a range by one subtraction.
import java.util.ArrayList;
import java.util.List;

class Solution {
    public double[] solution(int k, int[][] ranges) {
        List<Double> areaUpTo = new ArrayList<>();
        double area = 0;
        areaUpTo.add(area);
        int height = k;
        while (height > 1) {
            int next = height % 2 == 0 ? height / 2 : 3 * height + 1;
            area += (height + next) / 2.0; // A trapezoid. Dividing by 2 would drop the half.
            areaUpTo.add(area);
            height = next;
        }

        int lastX = areaUpTo.size() - 1;
        double[] areas = new double[ranges.length];
        for (int i = 0; i < ranges.length; i++) {
            int start = ranges[i][0];
            int end = lastX + ranges[i][1];
            // If start <= end, both are on the graph.
            areas[i] = start <= end ? areaUpTo.get(end) - areaUpTo.get(start) : -1;
        }
        return areas;
    }
}
