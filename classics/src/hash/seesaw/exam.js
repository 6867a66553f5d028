// Count the people of each weight, and multiply the counts of weights that balance.
/** @param {number[]} weights */
function solution(weights) {
  const counts = new Map();
  for (const weight of weights) counts.set(weight, (counts.get(weight) ?? 0) + 1);
  let pairs = 0;
  for (const [weight, count] of counts) {
    pairs += (count * (count - 1)) / 2; // Pairs of equal weight.
    // The lighter sits on the far seat. Seeking only heavier partners counts a pair once.
    for (const [far, near] of [[3, 2], [4, 2], [4, 3]]) {
      // A weight that is not whole, such as 151.5, is simply not in the map.
      pairs += count * (counts.get((weight * far) / near) ?? 0);
    }
  }
  return pairs;
}
