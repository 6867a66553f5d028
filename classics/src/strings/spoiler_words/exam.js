// Count the different spoilers that are not also plain words.
/**
 * @param {string} message
 * @param {number[][]} spoiler_ranges
 */
function solution(message, spoiler_ranges) {
  const isHidden = new Array(message.length).fill(false);
  for (const [first, last] of spoiler_ranges) isHidden.fill(true, first, last + 1);

  const spoilers = new Set();
  const plain = new Set();
  let start = 0;
  for (const word of message.split(" ")) {
    const isSpoiler = isHidden.slice(start, start + word.length).includes(true);
    (isSpoiler ? spoilers : plain).add(word);
    start += word.length + 1; // The word and the space after it.
  }
  return [...spoilers].filter((word) => !plain.has(word)).length;
}
