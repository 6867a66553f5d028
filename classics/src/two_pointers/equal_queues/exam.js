// The first queue is a window on the ring of both. Always take from the heavier queue.
/**
 * @param {number[]} queue1
 * @param {number[]} queue2
 */
function solution(queue1, queue2) {
  const ring = queue1.concat(queue2);
  const total = ring.reduce((sum, number) => sum + number, 0);
  let inWindow = queue1.reduce((sum, number) => sum + number, 0);
  let start = 0;
  let end = queue1.length;
  // Once the start has gone all the way round, there is nothing new to try.
  while (start < ring.length) {
    // Each move has advanced either the start or the end.
    if (2 * inWindow === total) return start + end - queue1.length;
    if (2 * inWindow > total) inWindow -= ring[start++];
    else inWindow += ring[end++ % ring.length];
  }
  return -1;
}
