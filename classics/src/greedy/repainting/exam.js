// Start each stroke at the leftmost section that is still bare.
/**
 * @param {number} n
 * @param {number} m
 * @param {number[]} section
 */
function solution(n, m, section) {
  let paintedUpTo = 0;
  let strokes = 0;
  for (const bare of section) {
    if (bare > paintedUpTo) {
      // A stroke that sticks out can be pushed back in, so n does not matter.
      paintedUpTo = bare + m - 1;
      strokes++;
    }
  }
  return strokes;
}
