// Build no grid: an item is the larger of its row and its column, plus one.
/**
 * @param {number} n
 * @param {number} left
 * @param {number} right
 */
function solution(n, left, right) {
  const slice = [];
  // An index is below 10^14, which a number holds exactly.
  for (let index = left; index <= right; index++) {
    slice.push(Math.max(Math.floor(index / n), index % n) + 1);
  }
  return slice;
}
