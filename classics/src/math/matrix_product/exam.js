// Each entry is a row of arr1 times a column of arr2, term by term, added up.
/**
 * @param {number[][]} arr1
 * @param {number[][]} arr2
 */
function solution(arr1, arr2) {
  // The product has a row for each row of arr1, and a column for each column of arr2.
  return arr1.map((row) =>
    arr2[0].map((_, j) => row.reduce((sum, entry, k) => sum + entry * arr2[k][j], 0)),
  );
}
