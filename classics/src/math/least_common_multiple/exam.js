// Take in one number at a time, with lcm(a, b) = a / gcd(a, b) * b.
/** @param {number[]} arr */
function solution(arr) {
  return arr.reduce((multiple, number) => (multiple / gcd(multiple, number)) * number, 1);
}

/**
 * Euclid: a and b have the same common divisors as b and a % b.
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}
