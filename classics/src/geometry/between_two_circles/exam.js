// Find the lowest and the highest point of each column with square roots.
/**
 * @param {number} r1
 * @param {number} r2
 */
function solution(r1, r2) {
  let quarter = 0; // The points with x > 0 and y >= 0.
  for (let x = 1; x <= r2; x++) {
    const highest = Math.floor(Math.sqrt(r2 * r2 - x * x));
    // Rounding up keeps a point that is on the inner circle.
    const lowest = x < r1 ? Math.ceil(Math.sqrt(r1 * r1 - x * x)) : 0;
    quarter += highest - lowest + 1;
  }
  return 4 * quarter;
}
