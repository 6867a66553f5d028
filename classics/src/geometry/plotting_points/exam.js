// Find how high each column may go with a square root, and count its points by division.
/**
 * @param {number} k
 * @param {number} d
 */
function solution(k, d) {
  let points = 0;
  for (let x = 0; x <= d; x += k) {
    const height = Math.floor(Math.sqrt(d * d - x * x));
    points += Math.floor(height / k) + 1; // The 1 is the point with y = 0.
  }
  return points;
}
