// Breadth first over the numbers up to y, each of which is queued only once.
/**
 * @param {number} x
 * @param {number} y
 * @param {number} n
 */
function solution(x, y, n) {
  const steps = new Int32Array(y + 1).fill(-1); // -1 means not yet reached.
  steps[x] = 0;
  const queue = [x];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const number of queue) {
    if (number === y) return steps[y];
    for (const next of [number + n, number * 2, number * 3]) {
      // A number above y never comes back down.
      if (next <= y && steps[next] === -1) {
        steps[next] = steps[number] + 1;
        queue.push(next);
      }
    }
  }
  return -1;
}
