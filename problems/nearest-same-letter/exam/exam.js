// Hash map: remember where each letter last stood.
/** @param {string} s */
function solution(s) {
  const lastSeen = new Map();
  return [...s].map((letter, position) => {
    const previous = lastSeen.get(letter);
    lastSeen.set(letter, position);
    return previous === undefined ? -1 : position - previous;
  });
}
