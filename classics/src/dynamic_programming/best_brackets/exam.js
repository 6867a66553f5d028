// Keep the largest and smallest value of every stretch, trying each sign as its last.
/** @param {string[]} arr */
function solution(arr) {
  const n = (arr.length + 1) / 2;
  // Both are indexed by a stretch's first and last number.
  const most = Array.from({ length: n }, () => new Array(n).fill(0));
  const least = Array.from({ length: n }, () => new Array(n).fill(0));
  // In this order, both parts of a stretch are known before it.
  for (let first = n - 1; first >= 0; first--) {
    most[first][first] = least[first][first] = Number(arr[2 * first]);
    for (let last = first + 1; last < n; last++) {
      let high = -Infinity;
      let low = Infinity;
      for (let split = first; split < last; split++) {
        if (arr[2 * split + 1] === "+") {
          high = Math.max(high, most[first][split] + most[split + 1][last]);
          low = Math.min(low, least[first][split] + least[split + 1][last]);
        } else {
          // A difference is largest when what is taken away is smallest.
          high = Math.max(high, most[first][split] - least[split + 1][last]);
          low = Math.min(low, least[first][split] - most[split + 1][last]);
        }
      }
      most[first][last] = high;
      least[first][last] = low;
    }
  }
  return most[0][n - 1];
}
