// Convert to base 3, but subtract 1 before each division.
/** @param {number} n */
function solution(n) {
  let digits = "";
  while (n > 0) {
    n--; // The digits are worth 1, 2 and 3, and the remainders are 0, 1 and 2.
    digits = "124"[n % 3] + digits;
    n = Math.floor(n / 3);
  }
  return digits;
}
