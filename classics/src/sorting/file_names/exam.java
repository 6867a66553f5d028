// Give each file the key (head in lower case, number), and use a stable sort.
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Solution {
    // Anything but digits, and then one to five digits.
    private static final Pattern HEAD_AND_NUMBER = Pattern.compile("(\\D+)(\\d{1,5})");

    private static class FileName {
        final String whole;
        final String head;
        final int number;

        FileName(String whole) {
            Matcher parts = HEAD_AND_NUMBER.matcher(whole);
            parts.find();
            this.whole = whole;
            this.head = parts.group(1).toLowerCase();
            this.number = Integer.parseInt(parts.group(2));
        }
    }

    public String[] solution(String[] files) {
        FileName[] names = Arrays.stream(files).map(FileName::new).toArray(FileName[]::new);
        // Sorting objects is stable, so files with equal keys keep their order.
        Comparator<FileName> byHead = Comparator.comparing(name -> name.head);
        Arrays.sort(names, byHead.thenComparingInt(name -> name.number));
        return Arrays.stream(names).map(name -> name.whole).toArray(String[]::new);
    }
}
