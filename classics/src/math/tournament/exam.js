// The winner's next number is half the old one, rounded up. Halve until the two agree.
/**
 * @param {number} n
 * @param {number} a
 * @param {number} b
 */
function solution(n, a, b) {
  let rounds = 0;
  // They get the same number just when they have played the same match.
  while (a !== b) {
    a = Math.ceil(a / 2);
    b = Math.ceil(b / 2);
    rounds++;
  }
  return rounds;
}
