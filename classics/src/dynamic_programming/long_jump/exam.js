// The last jump came from one square back or from two, so add up those two counts.
/** @param {number} n */
function solution(n) {
  const ways = [1, 1]; // The one way to square 0 is not to jump at all.
  for (let square = 2; square <= n; square++) {
    ways.push((ways[square - 1] + ways[square - 2]) % 1_234_567);
  }
  return ways[n];
}
