// Roads run both ways, so one breadth-first search from the base serves every soldier.
/**
 * @param {number} n
 * @param {number[][]} roads
 * @param {number[]} sources
 * @param {number} destination
 */
function solution(n, roads, sources, destination) {
  /** @type {number[][]} */
  const neighbours = Array.from({ length: n + 1 }, () => []);
  for (const [a, b] of roads) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  const times = Array(n + 1).fill(-1); // Not seen yet, and also the answer if it never is.
  times[destination] = 0;
  const queue = [destination];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const region of queue) {
    for (const other of neighbours[region]) {
      if (times[other] === -1) {
        times[other] = times[region] + 1;
        queue.push(other);
      }
    }
  }
  return sources.map((source) => times[source]);
}
