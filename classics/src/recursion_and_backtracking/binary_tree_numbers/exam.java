// Pad the digits to a full tree, and check the two halves on either side of the root.
class Solution {
    public int[] solution(long[] numbers) {
        int[] answer = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            String digits = Long.toBinaryString(numbers[i]);
            int nodes = 1;
            while (nodes < digits.length()) {
                nodes = 2 * nodes + 1;
            }
            answer[i] = isSubtree("0".repeat(nodes - digits.length()) + digits) ? 1 : 0;
        }
        return answer;
    }

    private boolean isSubtree(String digits) {
        if (digits.length() == 1) {
            return true;
        }
        int root = digits.length() / 2;
        if (digits.charAt(root) == '0') {
            return !digits.contains("1"); // Below a dummy there are only dummies.
        }
        return isSubtree(digits.substring(0, root)) && isSubtree(digits.substring(root + 1));
    }
}
