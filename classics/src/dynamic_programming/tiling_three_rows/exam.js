// Widen the floor by two columns at a time, with f(n) = 4 f(n - 2) - f(n - 4).
const MODULUS = 1_000_000_007;

/** @param {number} n */
function solution(n) {
  if (n % 2 === 1) return 0; // An odd number of cells cannot be covered.
  let [narrower, ways] = [1, 3]; // For the widths 0 and 2.
  for (let width = 4; width <= n; width += 2) {
    // Adding the modulus keeps the difference from being negative.
    [narrower, ways] = [ways, (4 * ways - narrower + MODULUS) % MODULUS];
  }
  return ways;
}
