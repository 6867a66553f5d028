// Count letters and cursor apart. The cursor skips one run of A, and turns back once.
/** @param {string} name */
function solution(name) {
  const n = name.length;
  let turns = 0;
  let moves = n - 1;
  for (let right = 0; right < n; right++) {
    const up = name.charCodeAt(right) - "A".charCodeAt(0);
    turns += Math.min(up, 26 - up);

    // Skip the run of A after `right`, and reach the rest by going left.
    let next = right + 1;
    while (next < n && name[next] === "A") next++;
    const left = n - next;
    // The side that comes first is walked twice: out and back.
    moves = Math.min(moves, 2 * right + left, 2 * left + right);
  }
  return turns + moves;
}
