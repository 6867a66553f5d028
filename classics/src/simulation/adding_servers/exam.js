// Count the running servers hour by hour, and add only what is lacking.
/**
 * @param {number[]} players
 * @param {number} m
 * @param {number} k
 */
function solution(players, m, k) {
  const added = players.map(() => 0);
  let running = 0;
  players.forEach((playing, hour) => {
    if (hour >= k) running -= added[hour - k]; // These stop as this hour begins.
    added[hour] = Math.max(Math.floor(playing / m) - running, 0);
    running += added[hour];
  });
  return added.reduce((sum, servers) => sum + servers);
}
