// Count all divisors at once: each number adds one to the count of each of its multiples.
/**
 * @param {number} number
 * @param {number} limit
 * @param {number} power
 */
function solution(number, limit, power) {
  const divisors = new Int32Array(number + 1); // Index 0 stays 0, and adds nothing.
  for (let divisor = 1; divisor <= number; divisor++) {
    for (let multiple = divisor; multiple <= number; multiple += divisor) {
      divisors[multiple]++;
    }
  }
  return divisors.reduce((total, count) => total + (count <= limit ? count : power), 0);
}
