// Take the skipped letters out of the alphabet, and shift within what is left.
/**
 * @param {string} s
 * @param {string} skip
 * @param {number} index
 */
function solution(s, skip, index) {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !skip.includes(letter));
  // The remainder wraps round, even twice.
  return [...s]
    .map((letter) => alphabet[(alphabet.indexOf(letter) + index) % alphabet.length])
    .join("");
}
