// Go backwards from n: halve an even position for free, and pay 1 to leave an odd one.
/** @param {number} n */
function solution(n) {
  let cost = 0;
  for (let position = n; position > 0; position = Math.floor(position / 2)) {
    cost += position % 2; // Only a jump can end on an odd position.
  }
  return cost;
}
