// For each stretch of the street, count the trips that the boxes beyond it need.
/**
 * @param {number} cap
 * @param {number} n
 * @param {number[]} deliveries
 * @param {number[]} pickups
 */
function solution(cap, n, deliveries, pickups) {
  // The boxes of this house and all beyond it.
  let outward = 0;
  let homeward = 0;
  let distance = 0;
  for (let house = n - 1; house >= 0; house--) {
    outward += deliveries[house];
    homeward += pickups[house];
    distance += 2 * Math.ceil(Math.max(outward, homeward) / cap);
  }
  return distance;
}
