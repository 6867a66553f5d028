// Keep the words said in a set, and get player and round from the word's index.
/**
 * @param {number} n
 * @param {string[]} words
 */
function solution(n, words) {
  const said = new Set([words[0]]);
  for (let index = 1; index < words.length; index++) {
    const word = words[index];
    if (!words[index - 1].endsWith(word[0]) || said.has(word)) {
      // Divide while counting from 0, and add 1 only afterwards.
      return [(index % n) + 1, Math.floor(index / n) + 1];
    }
    said.add(word);
  }
  return [0, 0];
}
