// Add numbers at the top of a run, and drop them at the bottom while its sum is over n.
/** @param {number} n */
function solution(n) {
  let first = 1;
  let sum = 0; // first + ... + last
  let ways = 0;
  for (let last = 1; last <= n; last++) {
    sum += last;
    while (sum > n) sum -= first++;
    if (sum === n) ways++;
  }
  return ways;
}
