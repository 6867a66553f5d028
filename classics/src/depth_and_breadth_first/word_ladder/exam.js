// Breadth first, with words that differ in exactly one place as neighbours.
/**
 * @param {string} begin
 * @param {string} target
 * @param {string[]} words
 */
function solution(begin, target, words) {
  const reached = new Set([begin]);
  const queue = [{ word: begin, changes: 0 }];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const { word, changes } of queue) {
    if (word === target) return changes;
    for (const other of words) {
      if (!reached.has(other) && areNeighbours(word, other)) {
        reached.add(other);
        queue.push({ word: other, changes: changes + 1 });
      }
    }
  }
  return 0;
}

/**
 * @param {string} word
 * @param {string} other
 */
function areNeighbours(word, other) {
  return [...word].filter((letter, place) => letter !== other[place]).length === 1;
}
