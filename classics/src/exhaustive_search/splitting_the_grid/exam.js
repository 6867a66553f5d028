// Cut each wire in turn, and count the towers on one side with a search.
/**
 * @param {number} n
 * @param {number[][]} wires
 */
function solution(n, wires) {
  /** @type {number[][]} */
  const neighbours = Array.from({ length: n + 1 }, () => []);
  for (const [a, b] of wires) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  /**
   * In a tree, a search that never turns back meets no tower twice.
   * @param {number} tower
   * @param {number} cameFrom
   */
  function towersFrom(tower, cameFrom) {
    let towers = 1;
    for (const other of neighbours[tower]) {
      if (other !== cameFrom) towers += towersFrom(other, tower);
    }
    return towers;
  }

  let least = n;
  for (const [a, b] of wires) {
    const oneSide = towersFrom(a, b); // Starting as if from b keeps the search off this wire.
    least = Math.min(least, Math.abs(oneSide - (n - oneSide)));
  }
  return least;
}
