// Keep the lead of the piece's first letter over the others, and start anew at 0.
/** @param {string} s */
function solution(s) {
  let first = "";
  let lead = 0;
  let pieces = 0;
  for (const letter of s) {
    if (lead === 0) {
      first = letter;
      pieces++; // Counted at its start, so an unfinished piece counts too.
    }
    lead += letter === first ? 1 : -1;
  }
  return pieces;
}
