// Binary search for the longest gap that takes at most n removals.
/**
 * @param {number} distance
 * @param {number[]} rocks
 * @param {number} n
 */
function solution(distance, rocks, n) {
  // If the goal is too near, the last rock kept goes instead, which also costs one.
  const places = [...rocks, distance].sort((a, b) => a - b);
  let possible = 0;
  let tooLong = distance + 1;
  while (tooLong - possible > 1) {
    const gap = Math.floor((possible + tooLong) / 2);
    let lastKept = 0;
    let removed = 0;
    for (const place of places) {
      if (place - lastKept < gap) removed++;
      else lastKept = place;
    }
    if (removed <= n) possible = gap;
    else tooLong = gap;
  }
  return possible;
}
