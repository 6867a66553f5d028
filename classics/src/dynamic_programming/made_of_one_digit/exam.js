// Build the set of values for each count of digits from two sets for smaller counts.
/**
 * @param {number} N
 * @param {number} number
 */
function solution(N, number) {
  /** @type {number[][]} */
  const madeWith = [[]]; // So that an index is a count of digits.
  for (let count = 1; count <= 8; count++) {
    const values = new Set([Number(String(N).repeat(count))]); // 5, 55, 555 and so on.
    for (let onLeft = 1; onLeft < count; onLeft++) {
      for (const a of madeWith[onLeft]) {
        for (const b of madeWith[count - onLeft]) {
          values.add(a + b);
          values.add(a - b);
          values.add(a * b);
          values.add(Math.floor(a / b));
        }
      }
    }
    if (values.has(number)) return count;
    // Zero never helps, and turning a subtraction round avoids a negative.
    madeWith.push([...values].filter((value) => value > 0));
  }
  return -1;
}
