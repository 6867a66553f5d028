// Try each height that divides the area, until the inside has `yellow` squares.
/**
 * @param {number} brown
 * @param {number} yellow
 */
function solution(brown, yellow) {
  const area = brown + yellow;
  // Going up from the lowest height meets the wide carpet before the tall one.
  for (let height = 3; ; height++) {
    const width = area / height;
    if (area % height === 0 && (width - 2) * (height - 2) === yellow) return [width, height];
  }
}
