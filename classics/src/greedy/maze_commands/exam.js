// At each step, take the earliest letter that keeps the exit within reach.
const LETTERS = "dlru"; // Alphabetical.
const MOVES = [[1, 0], [0, -1], [0, 1], [-1, 0]];

/**
 * @param {number} n
 * @param {number} m
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @param {number} c
 * @param {number} k
 */
function solution(n, m, x, y, r, c, k) {
  const spare = k - Math.abs(x - r) - Math.abs(y - c);
  // Spare steps can be used up only in pairs, there and back.
  if (spare < 0 || spare % 2 === 1) return "impossible";
  let walk = "";
  for (let left = k - 1; left >= 0; left--) {
    for (let move = 0; move < 4; move++) {
      const row = x + MOVES[move][0];
      const column = y + MOVES[move][1];
      const distance = Math.abs(row - r) + Math.abs(column - c);
      if (1 <= row && row <= n && 1 <= column && column <= m && distance <= left) {
        walk += LETTERS[move];
        [x, y] = [row, column];
        break;
      }
    }
  }
  return walk;
}
