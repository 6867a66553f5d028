// The earlier a number is in the tuple, the more sets it is in: sort by count.
/** @param {string} s */
function solution(s) {
  const counts = new Map();
  // Braces and commas only separate the numbers.
  for (const number of s.match(/\d+/g) ?? []) {
    counts.set(number, (counts.get(number) ?? 0) + 1);
  }
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).map(Number);
}
