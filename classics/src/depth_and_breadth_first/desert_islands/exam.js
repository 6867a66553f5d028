// From each square of land that is left, search its island breadth first and sink it.
/** @param {string[]} maps */
function solution(maps) {
  const grid = maps.map((row) => [...row]);
  const islands = [];
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[0].length; x++) {
      if (grid[y][x] !== "X") islands.push(sinkIsland(grid, y, x));
    }
  }
  return islands.length === 0 ? [-1] : islands.sort((a, b) => a - b);
}

/**
 * @param {string[][]} grid
 * @param {number} startRow
 * @param {number} startColumn
 */
function sinkIsland(grid, startRow, startColumn) {
  let days = Number(grid[startRow][startColumn]);
  grid[startRow][startColumn] = "X";
  const queue = [[startRow, startColumn]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column] of queue) {
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < grid.length && 0 <= x && x < grid[0].length && grid[y][x] !== "X") {
        days += Number(grid[y][x]);
        grid[y][x] = "X"; // Sunk as it enters the queue, so it enters only once.
        queue.push([y, x]);
      }
    }
  }
  return days;
}
