// For each cell, find the largest square that has its bottom right corner there.
/** @param {number[][]} board */
function solution(board) {
  // A margin of zeros above and to the left spares the edges a special case.
  let above = Array(board[0].length + 1).fill(0);
  let longest = 0;
  for (const row of board) {
    const sides = Array(above.length).fill(0);
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 1) {
        sides[x + 1] = 1 + Math.min(sides[x], above[x], above[x + 1]);
        longest = Math.max(longest, sides[x + 1]);
      }
    }
    above = sides;
  }
  return longest * longest;
}
