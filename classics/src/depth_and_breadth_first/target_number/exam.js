// Depth first: give each number both signs, and count the choices that hit the target.
/**
 * @param {number[]} numbers
 * @param {number} target
 */
function solution(numbers, target) {
  /**
   * The ways to finish, when the first `used` numbers have come to `total`.
   * @param {number} used
   * @param {number} total
   * @returns {number}
   */
  function ways(used, total) {
    if (used === numbers.length) return total === target ? 1 : 0;
    return ways(used + 1, total + numbers[used]) + ways(used + 1, total - numbers[used]);
  }
  return ways(0, 0);
}
