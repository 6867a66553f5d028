// Keep each column as a list from the bottom up: dropping blocks from it is the fall.
/**
 * @param {number} m
 * @param {number} n
 * @param {string[]} board
 */
function solution(m, n, board) {
  let columns = Array.from({ length: n }, (_, x) => board.map((row) => row[x]).reverse());
  let vanished = 0;
  for (;;) {
    // Only mark for now, since squares may overlap. Block y of column x is number x * m + y.
    const marked = new Set();
    for (let x = 1; x < n; x++) {
      const [left, right] = [columns[x - 1], columns[x]];
      for (let y = 1; y < Math.min(left.length, right.length); y++) {
        if ([left[y - 1], left[y], right[y - 1]].every((block) => block === right[y])) {
          for (const back of [0, 1, m, m + 1]) marked.add(x * m + y - back);
        }
      }
    }
    if (marked.size === 0) return vanished;
    vanished += marked.size;
    columns = columns.map((column, x) => column.filter((_, y) => !marked.has(x * m + y)));
  }
}
