// Work out all the healing between two attacks at once.
class Solution {
    public int solution(int[] bandage, int health, int[][] attacks) {
        int castingTime = bandage[0];
        int perSecond = bandage[1];
        int bonus = bandage[2];
        int left = health;
        int lastAttack = 0;
        for (int[] attack : attacks) {
            int quiet = attack[0] - lastAttack - 1; // The second of an attack heals nothing.
            int healing = quiet * perSecond + quiet / castingTime * bonus;
            left = Math.min(health, left + healing) - attack[1];
            if (left <= 0) {
                return -1;
            }
            lastAttack = attack[0];
        }
        return left;
    }
}
