// Keep the shields on the largest rounds so far, and pay for each that drops out.
/**
 * @param {number} n
 * @param {number} k
 * @param {number[]} enemy
 */
function solution(n, k, enemy) {
  // An ascending array is already a min-heap.
  const shielded = enemy.slice(0, k).sort((a, b) => a - b);
  for (let held = k; held < enemy.length; held++) {
    n -= Math.min(enemy[held], shielded[0]);
    if (n < 0) return held;
    if (enemy[held] > shielded[0]) replaceSmallest(shielded, enemy[held]);
  }
  return enemy.length;
}

/**
 * Puts a value in place of the root, and lets it sink to where it belongs.
 * @param {number[]} heap
 * @param {number} value
 */
function replaceSmallest(heap, value) {
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (value <= heap[child]) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = value;
}
