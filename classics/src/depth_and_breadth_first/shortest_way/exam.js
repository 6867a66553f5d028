// Breadth first: squares leave the queue in order of their distance from the start.
/** @param {number[][]} maps */
function solution(maps) {
  const height = maps.length;
  const width = maps[0].length;
  maps[0][0] = 0;
  const queue = [[0, 0, 1]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column, squares] of queue) {
    if (row === height - 1 && column === width - 1) return squares;
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < height && 0 <= x && x < width && maps[y][x] === 1) {
        maps[y][x] = 0; // Make it a wall as it is queued, so that it is queued only once.
        queue.push([y, x, squares + 1]);
      }
    }
  }
  return -1;
}
