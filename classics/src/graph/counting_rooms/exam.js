// A new line that ends on a point which is already drawn closes one more room.
const STEPS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
// A point is the one number x * SPAN + y. Even a sum of two y's is within 400,000 of 0.
const SPAN = 1_000_000;

/** @param {number[]} arrows */
function solution(arrows) {
  let pen = 0;
  const points = new Set([pen]);
  const lines = new Set();
  let rooms = 0;
  for (const arrow of arrows) {
    const [right, up] = STEPS[arrow];
    // Two half steps, so that diagonals cross at a point.
    for (let half = 0; half < 2; half++) {
      const next = pen + right * SPAN + up;
      // No two half steps share a midpoint, so the sum of the ends names a line.
      const line = pen + next;
      if (points.has(next) && !lines.has(line)) rooms++;
      points.add(next);
      lines.add(line);
      pen = next;
    }
  }
  return rooms;
}
