// For each command, sort a copy of its part and take the k-th number.
/**
 * @param {number[]} array
 * @param {number[][]} commands
 */
function solution(array, commands) {
  return commands.map(([i, j, k]) => {
    // The i-th number is at index i - 1, and the end of a slice is left out.
    const part = array.slice(i - 1, j);
    part.sort((a, b) => a - b); // Without a comparator, 10 would come before 2.
    return part[k - 1];
  });
}
