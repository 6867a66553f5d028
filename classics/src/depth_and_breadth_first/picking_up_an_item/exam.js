// Double every coordinate, and search breadth first along the points of the edge.
/**
 * @param {number[][]} rectangle
 * @param {number} characterX
 * @param {number} characterY
 * @param {number} itemX
 * @param {number} itemY
 */
function solution(rectangle, characterX, characterY, itemX, itemY) {
  // Doubled, two points of the edge are neighbours only if the edge joins them.
  const doubled = rectangle.map((corners) => corners.map((value) => 2 * value));

  /**
   * Whether a point is on some rectangle, and strictly inside none.
   * @param {number} x
   * @param {number} y
   */
  const isOnEdge = (x, y) =>
    doubled.some(([x1, y1, x2, y2]) => x1 <= x && x <= x2 && y1 <= y && y <= y2) &&
    !doubled.some(([x1, y1, x2, y2]) => x1 < x && x < x2 && y1 < y && y < y2);

  const isSeen = Array.from({ length: 102 }, () => new Array(102).fill(false));
  isSeen[2 * characterX][2 * characterY] = true;
  const queue = [[2 * characterX, 2 * characterY, 0]];
  // The item is on the edge, so it is found before the queue runs out.
  for (let head = 0; ; head++) {
    const [x, y, halfSteps] = queue[head];
    if (x === 2 * itemX && y === 2 * itemY) return halfSteps / 2;
    for (const [nextX, nextY] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (!isSeen[nextX][nextY] && isOnEdge(nextX, nextY)) {
        isSeen[nextX][nextY] = true;
        queue.push([nextX, nextY, halfSteps + 1]);
      }
    }
  }
}
