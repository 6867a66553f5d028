// Go upwards from F(0), and keep only the remainders of the last two numbers.
/** @param {number} n */
function solution(n) {
  let current = 0; // F(i)
  let next = 1; // F(i + 1)
  for (let i = 0; i < n; i++) {
    // Take the remainder at every step: above 2 ** 53, a number is no longer exact.
    const sum = (current + next) % 1_234_567;
    current = next;
    next = sum;
  }
  return current;
}
