// Lengthen the word letter by letter. The first one that the dictionary lacks is added.
/** @param {string} msg */
function solution(msg) {
  const dictionary = new Map();
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
    dictionary.set(letter, dictionary.size + 1);
  }
  const numbers = [];
  let word = "";
  for (const letter of msg) {
    const longer = word + letter;
    if (dictionary.has(longer)) {
      word = longer;
    } else {
      numbers.push(dictionary.get(word));
      dictionary.set(longer, dictionary.size + 1);
      word = letter;
    }
  }
  numbers.push(dictionary.get(word)); // The last word is still waiting.
  return numbers;
}
