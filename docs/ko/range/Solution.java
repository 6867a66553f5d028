class Solution {
    public int solution(int[] numbers) {
        int highest = 0;
        int lowest = 100;
        for (int number : numbers) {
            highest = Math.max(highest, number);
            lowest = Math.min(lowest, number);
        }
        return highest - lowest;
    }
}
