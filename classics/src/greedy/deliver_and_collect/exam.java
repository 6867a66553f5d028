// For each stretch of the street, count the trips that the boxes beyond it need.
class Solution {
    public long solution(int cap, int n, int[] deliveries, int[] pickups) {
        // The boxes of this house and all beyond it.
        int outward = 0;
        int homeward = 0;
        long distance = 0;
        for (int house = n - 1; house >= 0; house--) {
            outward += deliveries[house];
            homeward += pickups[house];
            int trips = (Math.max(outward, homeward) + cap - 1) / cap; // Rounded up.
            distance += 2L * trips;
        }
        return distance;
    }
}
