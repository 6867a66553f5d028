// Split at the spaces, and compare the pieces as integers.
/** @param {string} s */
function solution(s) {
  const numbers = s.split(" ").map(Number); // As text, "10" is less than "9".
  return `${Math.min(...numbers)} ${Math.max(...numbers)}`;
}
