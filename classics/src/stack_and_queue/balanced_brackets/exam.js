// Count the open brackets: the count must never go below 0, and must end at 0.
/** @param {string} s */
function solution(s) {
  let open = 0;
  for (const bracket of s) {
    open += bracket === "(" ? 1 : -1;
    if (open < 0) return false; // This bracket closes nothing.
  }
  return open === 0;
}
