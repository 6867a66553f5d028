// Mirror the ball in each wall, and take the nearest image that it does not hide.
/**
 * @param {number} m
 * @param {number} n
 * @param {number} startX
 * @param {number} startY
 * @param {number[][]} balls
 */
function solution(m, n, startX, startY, balls) {
  return balls.map(([x, y]) => {
    const images = [];
    // A wall is of no use if the ball lies straight between it and the start.
    if (!(y === startY && x < startX)) images.push([-x, y]);
    if (!(y === startY && x > startX)) images.push([2 * m - x, y]);
    if (!(x === startX && y < startY)) images.push([x, -y]);
    if (!(x === startX && y > startY)) images.push([x, 2 * n - y]);
    return Math.min(...images.map(([a, b]) => (a - startX) ** 2 + (b - startY) ** 2));
  });
}
