// Keep the letters without a partner on a stack: each new one removes the top or becomes it.
/** @param {string} s */
function solution(s) {
  /** @type {string[]} */
  const unpaired = [];
  for (const letter of s) {
    // With the pairs between them gone, the top is this letter's left neighbour.
    if (unpaired.length > 0 && unpaired[unpaired.length - 1] === letter) unpaired.pop();
    else unpaired.push(letter);
  }
  return unpaired.length === 0 ? 1 : 0;
}
