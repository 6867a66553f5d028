// Sort the rows by a pair of keys, and XOR the sums of those in the range.
/**
 * @param {number[][]} data
 * @param {number} col
 * @param {number} row_begin
 * @param {number} row_end
 */
function solution(data, col, row_begin, row_end) {
  // A tie gives 0, and then the part after `||` decides.
  data.sort((a, b) => a[col - 1] - b[col - 1] || b[0] - a[0]);
  let hash = 0;
  for (let i = row_begin; i <= row_end; i++) {
    hash ^= data[i - 1].reduce((sum, value) => sum + (value % i), 0);
  }
  return hash;
}
