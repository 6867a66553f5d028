// Put each road into a set, as its two ends with the smaller first.
/** @type {Record<string, number[]>} */
const STEPS = { U: [0, 1], D: [0, -1], R: [1, 0], L: [-1, 0] };

/** @param {string} dirs */
function solution(dirs) {
  const roads = new Set(); // Of strings, since a set does not compare arrays by their contents.
  let x = 0;
  let y = 0;
  for (const direction of dirs) {
    const [right, up] = STEPS[direction];
    const toX = x + right;
    const toY = y + up;
    if (Math.abs(toX) <= 5 && Math.abs(toY) <= 5) {
      const isFromSmaller = x < toX || y < toY;
      roads.add(isFromSmaller ? `${x},${y} ${toX},${toY}` : `${toX},${toY} ${x},${y}`);
      x = toX;
      y = toY;
    }
  }
  return roads.size;
}
