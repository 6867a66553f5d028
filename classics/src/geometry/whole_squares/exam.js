// Count the grid lines that the cut crosses, since each takes it into a new square.
/**
 * @param {number} w
 * @param {number} h
 */
function solution(w, h) {
  // At a grid point, two lines are crossed for only one new square.
  const spoiled = w + h - gcd(w, h);
  // This is exact up to an area of 2^53, which only sides above 90 million can pass.
  return w * h - spoiled;
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}
