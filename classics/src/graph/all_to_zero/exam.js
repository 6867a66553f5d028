// Hang the tree from node 0, and let each node hand its weight to its parent, children first.
/**
 * @param {number[]} a
 * @param {number[][]} edges
 */
function solution(a, edges) {
  /** @type {number[][]} */
  const neighbours = a.map(() => []);
  for (const [u, v] of edges) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  // Breadth first, since a recursion could go 300,000 calls deep.
  const parent = a.map(() => -1);
  const order = [0];
  for (const node of order) {
    for (const child of neighbours[node]) {
      if (child !== parent[node]) {
        parent[child] = node;
        order.push(child);
      }
    }
  }
  const weights = [...a];
  let moves = 0;
  for (const node of order.slice(1).reverse()) {
    moves += Math.abs(weights[node]);
    weights[parent[node]] += weights[node];
  }
  return weights[0] === 0 ? moves : -1;
}
