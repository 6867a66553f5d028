// Cut the circle at each weak point, and send the friends along it in every order.
/**
 * @param {number} n
 * @param {number[]} weak
 * @param {number[]} dist
 */
function solution(n, weak, dist) {
  const twoLaps = [...weak, ...weak.map((point) => point + n)];

  /**
   * @param {number} first
   * @param {number} end
   * @param {number} sent A bit for each friend who has gone.
   */
  function fewestFriends(first, end, sent) {
    if (first === end) return 0;
    let fewest = Infinity;
    for (let friend = 0; friend < dist.length; friend++) {
      if ((sent >> friend) & 1) continue;
      let next = first;
      while (next < end && twoLaps[next] <= twoLaps[first] + dist[friend]) next++;
      fewest = Math.min(fewest, 1 + fewestFriends(next, end, sent | (1 << friend)));
    }
    return fewest;
  }

  const best = Math.min(...weak.map((_, cut) => fewestFriends(cut, cut + weak.length, 0)));
  return best === Infinity ? -1 : best;
}
