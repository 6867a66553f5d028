// Sort the nodes into rows: a child can only be the leftmost node left in the next row.
/** @param {number[][]} nodeinfo */
function solution(nodeinfo) {
  const nodes = nodeinfo.map(([x, y], index) => ({ x, y, number: index + 1 }));
  // The highest row comes first. Each runs from right to left, so `pop` takes the leftmost.
  nodes.sort((a, b) => b.y - a.y || b.x - a.x);
  /** @type {(typeof nodes)[]} */
  const rows = [];
  nodes.forEach((node, index) => {
    if (index === 0 || node.y !== nodes[index - 1].y) rows.push([]);
    rows[rows.length - 1].push(node);
  });

  /** @type {number[]} */
  const preorder = [];
  /** @type {number[]} */
  const postorder = [];

  /**
   * Walks the subtree, if any, whose root is at `depth` and to the left of `bound`.
   * @param {number} depth
   * @param {number} bound
   */
  function walk(depth, bound) {
    const row = rows[depth] ?? [];
    const leftmost = row[row.length - 1];
    if (leftmost === undefined || leftmost.x >= bound) return;
    row.pop();
    preorder.push(leftmost.number);
    walk(depth + 1, leftmost.x); // The left subtree.
    walk(depth + 1, bound); // The right subtree.
    postorder.push(leftmost.number);
  }

  walk(0, Infinity);
  return [preorder, postorder];
}
