// Go round the circle twice for the prefix sums, and put their differences in a set.
/** @param {number[]} elements */
function solution(elements) {
  const count = elements.length;
  // A run that passes the last element goes on into the second lap.
  const before = [0];
  for (let i = 0; i < 2 * count; i++) before.push(before[i] + elements[i % count]);
  const sums = new Set();
  for (let length = 1; length <= count; length++) {
    for (let start = 0; start < count; start++) {
      sums.add(before[start + length] - before[start]);
    }
  }
  return sums.size;
}
