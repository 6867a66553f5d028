// Write down all that is said, and pick out the player's turns.
/**
 * @param {number} n
 * @param {number} t
 * @param {number} m
 * @param {number} p
 */
function solution(n, t, m, p) {
  let said = "";
  for (let number = 0; said.length < t * m; number++) said += number.toString(n);
  let answer = "";
  for (let round = 0; round < t; round++) answer += said[round * m + p - 1];
  return answer.toUpperCase(); // toString writes a to f.
}
