// Try each type as the next move, and go on only if it infects something new.
/**
 * @param {number} n
 * @param {number} infection
 * @param {number[][]} edges
 * @param {number} k
 */
function solution(n, infection, edges, k) {
  /** @type {number[][][]} */
  const pipes = Array.from({ length: n + 1 }, () => []);
  for (const [x, y, type] of edges) {
    pipes[x].push([y, type]);
    pipes[y].push([x, type]);
  }

  /**
   * @param {Set<number>} infected
   * @param {number} moves
   */
  function mostInfected(infected, moves) {
    let most = infected.size;
    if (moves === 0) return most;
    for (const open of [1, 2, 3]) {
      const after = new Set(infected); // Each choice spreads in its own copy.
      // The loop also reaches what is added on the way, so the set is its own queue.
      for (const culture of after) {
        for (const [neighbour, type] of pipes[culture]) {
          if (type === open) after.add(neighbour);
        }
      }
      if (after.size > infected.size) most = Math.max(most, mostInfected(after, moves - 1));
    }
    return most;
  }

  return mostInfected(new Set([infection]), k);
}
