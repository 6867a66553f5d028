// Put a queen in each row in turn, and mark her column and her two diagonals as taken.
/** @param {number} n */
function solution(n) {
  const columns = Array(n).fill(false);
  const rising = Array(2 * n).fill(false); // By row + column.
  const falling = Array(2 * n).fill(false); // By row - column, with n added to keep it positive.

  /** @type {(row: number) => number} */
  const placeFrom = (row) => {
    if (row === n) return 1;
    let ways = 0;
    for (let column = 0; column < n; column++) {
      if (columns[column] || rising[row + column] || falling[n + row - column]) continue;
      columns[column] = rising[row + column] = falling[n + row - column] = true;
      ways += placeFrom(row + 1);
      columns[column] = rising[row + column] = falling[n + row - column] = false;
    }
    return ways;
  };

  return placeFrom(0);
}
