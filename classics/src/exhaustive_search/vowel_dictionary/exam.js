// Count the words that each letter skips, instead of listing them.
// How many words share a prefix of 1 to 5 letters: itself, and 5 times the next.
const WORDS_PER_PREFIX = [781, 156, 31, 6, 1];

/** @param {string} word */
function solution(word) {
  let place = 0;
  for (let i = 0; i < word.length; i++) {
    const vowelsBefore = "AEIOU".indexOf(word[i]);
    // The 1 is for the prefix that ends in this letter, which is a word too.
    place += vowelsBefore * WORDS_PER_PREFIX[i] + 1;
  }
  return place;
}
