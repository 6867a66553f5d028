// Search breadth first over the squares where the robot can stop.
/** @param {string[]} board */
function solution(board) {
  const height = board.length;
  const width = board[0].length;
  /** @type {(y: number, x: number) => boolean} */
  const isOpen = (y, x) => 0 <= y && y < height && 0 <= x && x < width && board[y][x] !== "D";
  const startRow = board.findIndex((row) => row.includes("R"));
  const startColumn = board[startRow].indexOf("R");
  // Only where the robot stops, and not where it passes.
  const hasStopped = board.map(() => new Array(width).fill(false));
  hasStopped[startRow][startColumn] = true;
  const queue = [[startRow, startColumn, 0]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column, moves] of queue) {
    if (board[row][column] === "G") return moves;
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      let y = row;
      let x = column;
      while (isOpen(y + down, x + right)) {
        y += down;
        x += right;
      }
      if (!hasStopped[y][x]) {
        hasStopped[y][x] = true;
        queue.push([y, x, moves + 1]);
      }
    }
  }
  return -1;
}
