// Store the area from 0 to each x, and answer a range by one subtraction.
/**
 * @param {number} k
 * @param {number[][]} ranges
 */
function solution(k, ranges) {
  const areaUpTo = [0];
  let area = 0;
  let height = k;
  while (height > 1) {
    const next = height % 2 === 0 ? height / 2 : 3 * height + 1;
    area += (height + next) / 2; // A trapezoid.
    areaUpTo.push(area);
    height = next;
  }

  const lastX = areaUpTo.length - 1;
  return ranges.map(([start, offset]) => {
    const end = lastX + offset;
    // If start <= end, both are on the graph.
    return start <= end ? areaUpTo[end] - areaUpTo[start] : -1;
  });
}
