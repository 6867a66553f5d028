// Write runs of n, n - 1, ... 1 numbers, going down, right and up by turns.
/** @param {number} n */
function solution(n) {
  const steps = [[1, 0], [0, 1], [-1, -1]];
  const triangle = new Array((n * (n + 1)) / 2).fill(0);
  let y = -1; // Above the top, so that the first step lands on it.
  let x = 0;
  let number = 0;
  for (let run = 0; run < n; run++) {
    const [down, right] = steps[run % 3];
    for (let i = 0; i < n - run; i++) {
      y += down;
      x += right;
      // The rows above have 1 + 2 + ... + y squares.
      triangle[(y * (y + 1)) / 2 + x] = ++number;
    }
  }
  return triangle;
}
