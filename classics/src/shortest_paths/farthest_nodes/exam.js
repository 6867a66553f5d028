// Breadth first from node 1, one ring of equal distance at a time: count the last ring.
/**
 * @param {number} n
 * @param {number[][]} edge
 */
function solution(n, edge) {
  /** @type {number[][]} */
  const neighbours = Array.from({ length: n + 1 }, () => []);
  for (const [a, b] of edge) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  const isSeen = new Array(n + 1).fill(false);
  isSeen[1] = true;
  let ring = [1];
  for (;;) {
    const nextRing = [];
    for (const node of ring) {
      for (const other of neighbours[node]) {
        if (!isSeen[other]) {
          isSeen[other] = true; // At once, so that it joins only one ring, once.
          nextRing.push(other);
        }
      }
    }
    if (nextRing.length === 0) return ring.length;
    ring = nextRing;
  }
}
