// Mark only the four corners of each skill, and spread them all with one prefix sum.
/**
 * @param {number[][]} board
 * @param {number[][]} skill
 */
function solution(board, skill) {
  const height = board.length;
  const width = board[0].length;
  // The extra row and column take the marks that fall just outside the board.
  const marks = Array.from({ length: height + 1 }, () => new Int32Array(width + 1));
  for (const [kind, top, left, bottom, right, degree] of skill) {
    const change = kind === 1 ? -degree : degree;
    marks[top][left] += change;
    marks[top][right + 1] -= change;
    marks[bottom + 1][left] -= change;
    marks[bottom + 1][right + 1] += change; // Here it was cancelled twice.
  }

  const downTheColumn = new Int32Array(width);
  let standing = 0;
  for (let y = 0; y < height; y++) {
    let alongTheRow = 0;
    for (let x = 0; x < width; x++) {
      alongTheRow += marks[y][x];
      downTheColumn[x] += alongTheRow;
      if (board[y][x] + downTheColumn[x] > 0) standing++;
    }
  }
  return standing;
}
