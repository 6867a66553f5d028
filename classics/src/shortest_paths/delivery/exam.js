// Dijkstra's algorithm from village 1, and then count the times that are at most K.
/**
 * @param {number} N
 * @param {number[][]} road
 * @param {number} K
 */
function solution(N, road, K) {
  /** @type {number[][][]} */
  const neighbours = Array.from({ length: N + 1 }, () => []);
  for (const [a, b, time] of road) {
    neighbours[a].push([b, time]);
    neighbours[b].push([a, time]);
  }

  const best = Array(N + 1).fill(Infinity);
  best[1] = 0;
  const unsettled = new Set(best.keys());
  while (unsettled.size > 0) {
    // JavaScript has no heap, and 50 villages are few enough to look through.
    const nearest = [...unsettled].reduce((a, b) => (best[a] <= best[b] ? a : b));
    unsettled.delete(nearest);
    for (const [other, time] of neighbours[nearest]) {
      best[other] = Math.min(best[other], best[nearest] + time);
    }
  }
  return best.filter((time) => time <= K).length;
}
