// The product is greatest when the numbers are as even as they can be.
/**
 * @param {number} n
 * @param {number} s
 */
function solution(n, s) {
  if (s < n) return [-1];
  const quotient = Math.floor(s / n);
  // The larger numbers go last, so no sort is needed.
  return new Array(n).fill(quotient).fill(quotient + 1, n - (s % n));
}
