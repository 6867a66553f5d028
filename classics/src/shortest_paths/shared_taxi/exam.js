// Dijkstra's algorithm from the start and from each home: part where the sum is least.
/**
 * @param {number} n
 * @param {number} s
 * @param {number} a
 * @param {number} b
 * @param {number[][]} fares
 */
function solution(n, s, a, b, fares) {
  /** @type {number[][][]} */
  const neighbours = Array.from({ length: n + 1 }, () => []);
  for (const [c, d, fare] of fares) {
    neighbours[c].push([d, fare]);
    neighbours[d].push([c, fare]);
  }
  const [shared, toA, toB] = [s, a, b].map((end) => cheapestFrom(end, neighbours));
  // To part at s is not to share at all.
  return Math.min(...shared.map((fare, point) => fare + toA[point] + toB[point]));
}

/**
 * @param {number} source
 * @param {number[][][]} neighbours
 * @returns {number[]}
 */
function cheapestFrom(source, neighbours) {
  const cheapest = Array(neighbours.length).fill(Infinity);
  cheapest[source] = 0;
  const unsettled = new Set(cheapest.keys());
  while (unsettled.size > 0) {
    // JavaScript has no heap, and 200 points are few enough to look through.
    const nearest = [...unsettled].reduce((x, y) => (cheapest[x] <= cheapest[y] ? x : y));
    unsettled.delete(nearest);
    for (const [other, fare] of neighbours[nearest]) {
      cheapest[other] = Math.min(cheapest[other], cheapest[nearest] + fare);
    }
  }
  return cheapest;
}
