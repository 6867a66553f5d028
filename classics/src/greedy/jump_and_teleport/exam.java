// Go backwards from n: halve an even position for free, and pay 1 to leave an odd one.
class Solution {
    public int solution(int n) {
        int cost = 0;
        for (int position = n; position > 0; position /= 2) {
            cost += position % 2; // Only a jump can end on an odd position.
        }
        return cost;
    }
}
