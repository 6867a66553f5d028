// Walk each route with a copy of the position, and move the dog only if it gets through.
class Solution {
    private static final String DIRECTIONS = "NSWE";
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[] solution(String[] park, String[] routes) {
        int start = String.join("", park).indexOf('S');
        int[] dog = {start / park[0].length(), start % park[0].length()};
        for (String route : routes) {
            dog = after(route, dog, park);
        }
        return dog;
    }

    // Where the route ends, or where the dog was if it cannot be walked.
    private int[] after(String route, int[] dog, String[] park) {
        int[] step = STEPS[DIRECTIONS.indexOf(route.charAt(0))];
        int distance = route.charAt(2) - '0';
        int y = dog[0];
        int x = dog[1];
        for (int walked = 0; walked < distance; walked++) {
            y += step[0];
            x += step[1];
            boolean isInside = 0 <= y && y < park.length && 0 <= x && x < park[0].length();
            if (!isInside || park[y].charAt(x) == 'X') {
                return dog;
            }
        }
        return new int[] {y, x};
    }
}
