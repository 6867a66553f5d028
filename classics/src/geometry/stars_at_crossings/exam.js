// Put every pair of lines into the formula, and then draw the crossings that are whole.
/** @param {number[][]} line */
function solution(line) {
  const stars = [];
  for (let i = 0; i < line.length; i++) {
    const [a1, b1, c1] = line[i];
    for (let j = 0; j < i; j++) {
      const [a2, b2, c2] = line[j];
      const divisor = a1 * b2 - b1 * a2; // 0 for parallel lines.
      const x = b1 * c2 - c1 * b2;
      const y = c1 * a2 - a1 * c2;
      if (divisor !== 0 && x % divisor === 0 && y % divisor === 0) {
        stars.push([x / divisor, y / divisor]);
      }
    }
  }
  // There can be too many stars to spread into the arguments of Math.min.
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of stars) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  const picture = Array.from({ length: top - bottom + 1 }, () => Array(right - left + 1).fill("."));
  // Rows count downwards, while y grows upwards.
  for (const [x, y] of stars) picture[top - y][x - left] = "*";
  return picture.map((row) => row.join(""));
}
