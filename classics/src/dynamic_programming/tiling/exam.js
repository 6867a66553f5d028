// A floor ends with one upright tile or two lying ones, so add the last two counts.
/** @param {number} n */
function solution(n) {
  let narrower = 1; // For width 0, whose one way is to lay nothing.
  let ways = 1; // For width 1.
  for (let width = 2; width <= n; width++) {
    const wider = (narrower + ways) % 1_000_000_007;
    narrower = ways;
    ways = wider;
  }
  return ways;
}
