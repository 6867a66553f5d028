// Search each pool once, and add its size to every column that it spans.
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** @param {number[][]} land */
function solution(land) {
  const totals = new Array(land[0].length).fill(0);
  for (let y = 0; y < land.length; y++) {
    for (let x = 0; x < totals.length; x++) {
      if (land[y][x] === 0) continue;
      const { size, leftmost, rightmost } = drain(land, y, x);
      // A pool is connected, so it skips no column.
      for (let column = leftmost; column <= rightmost; column++) totals[column] += size;
    }
  }
  return Math.max(...totals);
}

/**
 * Empties the pool at a square, and gives its size and its first and last columns.
 * @param {number[][]} land
 * @param {number} startRow
 * @param {number} startColumn
 */
function drain(land, startRow, startColumn) {
  let leftmost = startColumn;
  let rightmost = startColumn;
  land[startRow][startColumn] = 0;
  const queue = [[startRow, startColumn]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column] of queue) {
    leftmost = Math.min(leftmost, column);
    rightmost = Math.max(rightmost, column);
    for (const [down, right] of STEPS) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < land.length && 0 <= x && x < land[y].length && land[y][x] === 1) {
        land[y][x] = 0;
        queue.push([y, x]);
      }
    }
  }
  return { size: queue.length, leftmost, rightmost };
}
