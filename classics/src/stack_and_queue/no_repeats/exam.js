// Build the answer as a stack, and push a digit unless it is already on top.
/** @param {number[]} arr */
function solution(arr) {
  /** @type {number[]} */
  const kept = [];
  for (const digit of arr) {
    if (kept.length === 0 || kept[kept.length - 1] !== digit) kept.push(digit);
  }
  return kept;
}
