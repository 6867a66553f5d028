// One depth-first search marks one whole network, so count the searches.
/**
 * @param {number} n
 * @param {number[][]} computers
 */
function solution(n, computers) {
  const isReached = new Array(n).fill(false);

  /** @param {number} computer */
  function mark(computer) {
    isReached[computer] = true;
    for (let other = 0; other < n; other++) {
      if (computers[computer][other] === 1 && !isReached[other]) mark(other);
    }
  }

  let networks = 0;
  for (let start = 0; start < n; start++) {
    // No earlier search came here, so this is a new network.
    if (!isReached[start]) {
      mark(start);
      networks++;
    }
  }
  return networks;
}
