// Backtracking: try each dungeon that can be entered next, and keep the best count.
/**
 * @param {number} k
 * @param {number[][]} dungeons
 */
function solution(k, dungeons) {
  const isDone = dungeons.map(() => false);

  /**
   * The most dungeons that can still be entered with this much energy.
   * @param {number} energy
   */
  function mostFrom(energy) {
    let most = 0;
    for (let next = 0; next < dungeons.length; next++) {
      const [need, cost] = dungeons[next];
      if (!isDone[next] && energy >= need) {
        isDone[next] = true;
        most = Math.max(most, 1 + mostFrom(energy - cost));
        isDone[next] = false; // Undo it, so that other orders can use this dungeon.
      }
    }
    return most;
  }

  return mostFrom(k);
}
