// Spend each hour on the largest job, which a heap keeps on top.
/**
 * @param {number} n
 * @param {number[]} works
 */
function solution(n, works) {
  // A descending array is already a max-heap.
  const jobs = works.sort((a, b) => b - a);
  for (let hour = 0; hour < n && jobs[0] > 0; hour++) replaceLargest(jobs, jobs[0] - 1);
  return jobs.reduce((fatigue, left) => fatigue + left * left, 0);
}

/**
 * Puts a value in place of the root, and lets it sink to where it belongs.
 * @param {number[]} heap
 * @param {number} value
 */
function replaceLargest(heap, value) {
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && heap[child + 1] > heap[child]) child++;
    if (value >= heap[child]) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = value;
}
