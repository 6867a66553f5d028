// Write out each robot's trail, and count the robots on each square at each second.
const SIDE = 101; // Above any column, so row * SIDE + column names one square.

/**
 * @param {number[][]} points
 * @param {number[][]} routes
 */
function solution(points, routes) {
  const trails = routes.map((route) => trailOf(points, route));
  const seconds = Math.max(...trails.map((trail) => trail.length));
  let risks = 0;
  for (let second = 0; second < seconds; second++) {
    const robotsOn = new Map();
    for (const trail of trails) {
      if (second >= trail.length) continue; // This robot is gone.
      const robots = (robotsOn.get(trail[second]) ?? 0) + 1;
      robotsOn.set(trail[second], robots);
      // The second robot on a square makes a risk, and a third adds none.
      if (robots === 2) risks++;
    }
  }
  return risks;
}

/**
 * @param {number[][]} points
 * @param {number[]} route
 */
function trailOf(points, route) {
  let [row, column] = points[route[0] - 1];
  const trail = [row * SIDE + column]; // Only the first point is added without a move.
  for (const point of route) {
    const [goalRow, goalColumn] = points[point - 1];
    while (row !== goalRow || column !== goalColumn) {
      if (row !== goalRow) row += Math.sign(goalRow - row);
      else column += Math.sign(goalColumn - column);
      trail.push(row * SIDE + column);
    }
  }
  return trail;
}
