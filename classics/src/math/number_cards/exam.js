// If any common divisor of a hand works, the greatest does, so test only that.
/**
 * @param {number[]} arrayA
 * @param {number[]} arrayB
 */
function solution(arrayA, arrayB) {
  return Math.max(bestDivisor(arrayA, arrayB), bestDivisor(arrayB, arrayA));
}

/**
 * @param {number[]} own
 * @param {number[]} other
 */
function bestDivisor(own, other) {
  const divisor = own.reduce((soFar, card) => gcd(card, soFar));
  // A divisor of 1 divides every card, so it needs no case of its own.
  return other.some((card) => card % divisor === 0) ? 0 : divisor;
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}
