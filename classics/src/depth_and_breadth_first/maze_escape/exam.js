// Two breadth-first searches: from the start to the lever, and from there to the exit.
/** @param {string[]} maps */
function solution(maps) {
  const toLever = stepsBetween(maps, "S", "L");
  const toExit = stepsBetween(maps, "L", "E");
  return toLever === -1 || toExit === -1 ? -1 : toLever + toExit;
}

/**
 * @param {string[]} maps
 * @param {string} start
 * @param {string} goal
 */
function stepsBetween(maps, start, goal) {
  const height = maps.length;
  const width = maps[0].length;
  // Each search has its own copy, and walls up the squares that it has seen.
  const maze = maps.map((row) => [...row]);
  const startRow = maps.findIndex((row) => row.includes(start));
  const startColumn = maps[startRow].indexOf(start);
  maze[startRow][startColumn] = "X";
  const queue = [[startRow, startColumn, 0]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column, steps] of queue) {
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < height && 0 <= x && x < width && maze[y][x] !== "X") {
        if (maze[y][x] === goal) return steps + 1;
        maze[y][x] = "X";
        queue.push([y, x, steps + 1]);
      }
    }
  }
  return -1;
}
