// Turn both names into indices, then filter by one and sort by the other.
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

class Solution {
    private static final List<String> COLUMNS = List.of("code", "date", "maximum", "remain");

    public int[][] solution(int[][] data, String ext, int val_ext, String sort_by) {
        int tested = COLUMNS.indexOf(ext);
        int key = COLUMNS.indexOf(sort_by);
        // In yyyymmdd the earlier day is the smaller number, so dates are no special case.
        return Arrays.stream(data)
                .filter(row -> row[tested] < val_ext)
                .sorted(Comparator.comparingInt(row -> row[key]))
                .toArray(int[][]::new);
    }
}
