// Give each shape one standard form, and pair the holes and pieces of each form.
/**
 * @param {number[][]} game_board
 * @param {number[][]} table
 */
function solution(game_board, table) {
  const pieces = new Map();
  for (const piece of shapes(table, 1)) {
    const form = standardForm(piece);
    pieces.set(form, (pieces.get(form) ?? 0) + 1);
  }
  let filled = 0;
  for (const hole of shapes(game_board, 0)) {
    const form = standardForm(hole);
    const count = pieces.get(form) ?? 0;
    if (count > 0) {
      pieces.set(form, count - 1);
      filled += hole.length;
    }
  }
  return filled;
}

/**
 * The groups of joined squares that hold `value`, each as a list of [y, x].
 * @param {number[][]} grid
 * @param {number} value
 */
function shapes(grid, value) {
  const found = [];
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid.length; column++) {
      if (grid[row][column] !== value) continue;
      grid[row][column] = -1; // So that it is collected only once.
      const shape = [[row, column]];
      // The list grows while it is read, and so serves as the search's queue.
      for (const [y, x] of shape) {
        for (const [nextY, nextX] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
          if (grid[nextY]?.[nextX] === value) {
            grid[nextY][nextX] = -1;
            shape.push([nextY, nextX]);
          }
        }
      }
      found.push(shape);
    }
  }
  return found;
}

/**
 * The least of its four turns, each slid into the corner, sorted and written out.
 * @param {number[][]} shape
 */
function standardForm(shape) {
  const forms = [];
  for (let turn = 0; turn < 4; turn++) {
    shape = shape.map(([y, x]) => [x, -y]);
    const top = Math.min(...shape.map(([y]) => y));
    const left = Math.min(...shape.map(([, x]) => x));
    const squares = shape.map(([y, x]) => `${y - top},${x - left}`);
    forms.push(squares.sort().join(" "));
  }
  return forms.sort()[0];
}
