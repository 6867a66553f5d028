// Trade all that you can at once, and keep the remainder for the next round.
/**
 * @param {number} a
 * @param {number} b
 * @param {number} n
 */
function solution(a, b, n) {
  let empty = n;
  let received = 0;
  while (empty >= a) {
    const full = Math.floor(empty / a) * b; // Round down first: only whole trades count.
    received += full;
    empty = (empty % a) + full;
  }
  return received;
}
