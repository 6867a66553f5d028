// Win each ring by one arrow or give it up, and put the spare arrows on the 0 ring.
class Solution {
    private static class Plan {
        int lead;
        final int[] hits = new int[11]; // In the order of `info`.
    }

    public int[] solution(int n, int[] info) {
        Plan plan = bestPlan(10, n, info);
        return plan.lead > 0 ? plan.hits : new int[] {-1};
    }

    // The best use of the arrows on the rings that are worth `points` or less.
    private Plan bestPlan(int points, int arrows, int[] info) {
        int ring = 10 - points;
        if (points == 0) {
            Plan plan = new Plan();
            plan.hits[ring] = arrows;
            return plan;
        }
        Plan givenUp = bestPlan(points - 1, arrows, info);
        if (info[ring] > 0) {
            givenUp.lead -= points;
        }
        int needed = info[ring] + 1;
        if (arrows < needed) {
            return givenUp;
        }
        Plan won = bestPlan(points - 1, arrows - needed, info);
        won.lead += points;
        won.hits[ring] = needed;
        return better(won, givenUp);
    }

    private Plan better(Plan a, Plan b) {
        if (a.lead != b.lead) {
            return a.lead > b.lead ? a : b;
        }
        // The lowest ring on which they differ settles a tie.
        int ring = 10;
        while (ring > 0 && a.hits[ring] == b.hits[ring]) {
            ring--;
        }
        return a.hits[ring] > b.hits[ring] ? a : b;
    }
}
