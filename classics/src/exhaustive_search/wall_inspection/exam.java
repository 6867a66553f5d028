// Cut the circle at each weak point, and send the friends along it in every order.
class Solution {
    private static final int TOO_MANY = 9; // There are at most 8 friends.

    public int solution(int n, int[] weak, int[] dist) {
        int fewest = TOO_MANY;
        for (int cut = 0; cut < weak.length; cut++) {
            int[] points = new int[weak.length];
            for (int i = 0; i < weak.length; i++) {
                // The points before the cut come round again on the second lap.
                points[i] = cut + i < weak.length ? weak[cut + i] : weak[cut + i - weak.length] + n;
            }
            fewest = Math.min(fewest, fewestFriends(points, 0, dist, 0));
        }
        return fewest == TOO_MANY ? -1 : fewest;
    }

    // `sent` has a bit for each friend who has gone.
    private int fewestFriends(int[] points, int first, int[] dist, int sent) {
        if (first == points.length) {
            return 0;
        }
        int fewest = TOO_MANY;
        for (int friend = 0; friend < dist.length; friend++) {
            if ((sent >> friend & 1) == 0) {
                int next = first;
                while (next < points.length && points[next] <= points[first] + dist[friend]) {
                    next++;
                }
                fewest = Math.min(fewest, 1 + fewestFriends(points, next, dist, sent | 1 << friend));
            }
        }
        return fewest;
    }
}
