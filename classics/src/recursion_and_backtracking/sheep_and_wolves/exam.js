// Grow the set of visited nodes by one child at a time, and enter each set only once.
/**
 * @param {number[]} info
 * @param {number[][]} edges
 */
function solution(info, edges) {
  const seen = new Set();

  /**
   * `visited` has one bit for each node.
   * @type {(visited: number, sheep: number, wolves: number) => number}
   */
  const grow = (visited, sheep, wolves) => {
    if (wolves >= sheep || seen.has(visited)) return 0;
    seen.add(visited);
    let most = sheep;
    for (const [parent, child] of edges) {
      // Walking back is free, so any child of a visited node can be next.
      if (visited & (1 << parent) && !(visited & (1 << child))) {
        const wolf = info[child];
        most = Math.max(most, grow(visited | (1 << child), sheep + 1 - wolf, wolves + wolf));
      }
    }
    return most;
  };

  return grow(1, 1, 0);
}
