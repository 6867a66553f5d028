// In order of end, fire just before the end of each missile that is still flying.
/** @param {number[][]} targets */
function solution(targets) {
  targets.sort((a, b) => a[1] - b[1]);
  let shots = 0;
  let firedBefore = 0;
  for (const [start, end] of targets) {
    // The last shot was just short of firedBefore, so it misses a start there.
    if (start >= firedBefore) {
      shots++;
      firedBefore = end;
    }
  }
  return shots;
}
