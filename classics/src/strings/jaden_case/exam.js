// A character starts a word if a space is before it. Split nothing, so no space is lost.
/** @param {string} s */
function solution(s) {
  let jaden = "";
  let previous = " "; // So that the first character starts a word too.
  for (const character of s) {
    jaden += previous === " " ? character.toUpperCase() : character.toLowerCase();
    previous = character;
  }
  return jaden;
}
