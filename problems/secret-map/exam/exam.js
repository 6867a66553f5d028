// Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
/**
 * @param {number} n
 * @param {number[]} arr1
 * @param {number[]} arr2
 */
function solution(n, arr1, arr2) {
  return arr1.map((first, row) => {
    const bits = (first | arr2[row]).toString(2).padStart(n, "0");
    return bits.replace(/1/g, "#").replace(/0/g, " ");
  });
}
