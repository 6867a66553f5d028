// For each width, add up what each run would take: its piece and the digits of its count.
/** @param {string} s */
function solution(s) {
  let shortest = s.length; // A piece that is longer than half of s cannot repeat.
  for (let width = 1; width <= s.length / 2; width++) {
    let length = 0;
    let start = 0;
    while (start < s.length) {
      const piece = s.slice(start, start + width); // The last may be shorter than the width.
      let count = 0;
      while (s.startsWith(piece, start)) {
        start += piece.length;
        count++;
      }
      length += piece.length;
      if (count > 1) length += String(count).length;
    }
    shortest = Math.min(shortest, length);
  }
  return shortest;
}
