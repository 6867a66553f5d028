// Fill each place by skipping whole blocks of line-ups that start with the same person.
/**
 * @param {number} n
 * @param {number} k
 */
function solution(n, k) {
  const waiting = Array.from({ length: n }, (_, i) => i + 1);
  // 19! is above 2^53, where numbers are no longer exact.
  let block = waiting.reduce((product, person) => product * BigInt(person), 1n);
  let toSkip = BigInt(k) - 1n; // Counted from 0, a quotient is an index.
  const line = [];
  while (waiting.length > 0) {
    block /= BigInt(waiting.length);
    line.push(...waiting.splice(Number(toSkip / block), 1));
    toSkip %= block;
  }
  return line;
}
