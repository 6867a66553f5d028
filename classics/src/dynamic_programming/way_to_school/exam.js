// The ways into a dry square are those from above it plus those from its left.
/**
 * @param {number} m
 * @param {number} n
 * @param {number[][]} puddles
 */
function solution(m, n, puddles) {
  const isFlooded = Array.from({ length: n + 1 }, () => new Array(m + 1).fill(false));
  for (const [x, y] of puddles) isFlooded[y][x] = true; // A puddle's row comes second.
  // Row 0 and column 0 lie outside the grid, and no way comes from there.
  const ways = Array.from({ length: n + 1 }, () => new Array(m + 1).fill(0));
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (y === 1 && x === 1) {
        ways[y][x] = 1;
      } else if (!isFlooded[y][x]) {
        ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007;
      }
    }
  }
  return ways[n][m];
}
