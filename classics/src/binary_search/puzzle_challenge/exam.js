// A higher level is never slower, so binary search for the lowest that ends in time.
/**
 * @param {number[]} diffs
 * @param {number[]} times
 * @param {number} limit
 */
function solution(diffs, times, limit) {
  let low = 1;
  // `Math.max(...diffs)` would overflow the stack with 300,000 arguments.
  let high = diffs.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const level = Math.floor((low + high) / 2);
    let total = times[0]; // The first puzzle is never failed.
    for (let i = 1; i < diffs.length; i++) {
      const failures = Math.max(diffs[i] - level, 0);
      total += failures * (times[i] + times[i - 1]) + times[i];
    }
    if (total <= limit) high = level;
    else low = level + 1;
  }
  return low;
}
