// Put each number into two heaps. Deleting marks it, and a heap drops marked ones at its top.
import java.util.PriorityQueue;

class Solution {
    public int[] solution(String[] operations) {
        // Each holds {number, index of its insertion}.
        PriorityQueue<int[]> smallest = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        PriorityQueue<int[]> largest = new PriorityQueue<>((a, b) -> Integer.compare(b[0], a[0]));
        boolean[] isGone = new boolean[operations.length];
        for (int index = 0; index < operations.length; index++) {
            String operation = operations[index];
            if (operation.charAt(0) == 'I') {
                int[] entry = {Integer.parseInt(operation.substring(2)), index};
                smallest.add(entry);
                largest.add(entry);
            } else {
                PriorityQueue<int[]> heap = operation.equals("D 1") ? largest : smallest;
                dropGone(heap, isGone);
                if (!heap.isEmpty()) {
                    isGone[heap.poll()[1]] = true;
                }
            }
        }
        dropGone(largest, isGone);
        dropGone(smallest, isGone);
        if (largest.isEmpty()) {
            return new int[] {0, 0};
        }
        return new int[] {largest.peek()[0], smallest.peek()[0]};
    }

    // Pops what was deleted through the other heap, until the top is really there.
    private static void dropGone(PriorityQueue<int[]> heap, boolean[] isGone) {
        while (!heap.isEmpty() && isGone[heap.peek()[1]]) {
            heap.poll();
        }
    }
}
