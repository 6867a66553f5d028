// Walk round the border with one number in hand, and swap it with each square's.
/**
 * @param {number} rows
 * @param {number} columns
 * @param {number[][]} queries
 */
function solution(rows, columns, queries) {
  const matrix = Array.from({ length: rows }, (_row, row) =>
    Array.from({ length: columns }, (_column, column) => row * columns + column + 1),
  );
  return queries.map((query) => rotate(matrix, query));
}

/**
 * @param {number[][]} matrix
 * @param {number[]} query
 */
function rotate(matrix, [top, left, bottom, right]) {
  const height = bottom - top; // In steps, not in squares.
  const width = right - left;
  const sides = [[0, 1, width], [1, 0, height], [0, -1, width], [-1, 0, height]];
  let row = top - 1;
  let column = left - 1;
  let inHand = matrix[row][column];
  let smallest = inHand;
  for (const [rowStep, columnStep, steps] of sides) {
    for (let step = 0; step < steps; step++) {
      row += rowStep;
      column += columnStep;
      const pickedUp = matrix[row][column];
      matrix[row][column] = inHand;
      inHand = pickedUp;
      smallest = Math.min(smallest, inHand);
    }
  }
  return smallest;
}
