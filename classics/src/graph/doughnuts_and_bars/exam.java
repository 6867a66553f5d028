// Count the edges into and out of each vertex: a bar's end has 0 out, an eight's middle 2.
class Solution {
    public int[] solution(int[][] edges) {
        int highest = 0;
        for (int[] edge : edges) {
            highest = Math.max(highest, Math.max(edge[0], edge[1]));
        }
        int[] waysIn = new int[highest + 1];
        int[] waysOut = new int[highest + 1];
        for (int[] edge : edges) {
            waysOut[edge[0]]++;
            waysIn[edge[1]]++;
        }
        int created = 0;
        int bars = 0;
        int eights = 0;
        for (int vertex = 1; vertex <= highest; vertex++) {
            if (waysIn[vertex] == 0) { // Also the start of a bar, or a number not in use.
                if (waysOut[vertex] >= 2) {
                    created = vertex;
                }
            } else if (waysOut[vertex] == 0) {
                bars++;
            } else if (waysOut[vertex] == 2) {
                eights++;
            }
        }
        // The new vertex has one edge for each graph.
        return new int[] {created, waysOut[created] - bars - eights, bars, eights};
    }
}
