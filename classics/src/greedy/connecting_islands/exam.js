// Kruskal: from the cheapest bridge up, build each one that joins two groups.
/**
 * @param {number} n
 * @param {number[][]} costs
 */
function solution(n, costs) {
  // Union-find: following these pointers ends at the leader of an island's group.
  const pointsTo = Array.from({ length: n }, (_, island) => island);

  /** @param {number} island */
  function leader(island) {
    // Point straight at the leader, so that the next search is short.
    if (pointsTo[island] !== island) pointsTo[island] = leader(pointsTo[island]);
    return pointsTo[island];
  }

  costs.sort((a, b) => a[2] - b[2]);
  let total = 0;
  for (const [a, b, cost] of costs) {
    if (leader(a) !== leader(b)) {
      pointsTo[leader(a)] = leader(b); // Moving a leader moves its whole group.
      total += cost;
    }
  }
  return total;
}
