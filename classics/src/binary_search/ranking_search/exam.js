// File each score under all 16 conditions that it meets, and search one list a query.
/**
 * @param {string[]} info
 * @param {string[]} query
 */
function solution(info, query) {
  /** @type {Map<string, number[]>} */
  const lists = new Map();
  for (const line of info) {
    const words = line.split(" ");
    const score = Number(words[4]);
    // Each bit says whether one of the choices is replaced by "-".
    for (let blanks = 0; blanks < 16; blanks++) {
      let condition = "";
      for (let item = 0; item < 4; item++) condition += (blanks >> item) & 1 ? "-" : words[item];
      const scores = lists.get(condition);
      if (scores) scores.push(score);
      else lists.set(condition, [score]);
    }
  }
  for (const scores of lists.values()) scores.sort((a, b) => a - b);

  return query.map((line) => {
    const words = line.split(" "); // Words 1, 3 and 5 are "and".
    const scores = lists.get(words[0] + words[2] + words[4] + words[6]) ?? [];
    return scores.length - countBelow(scores, Number(words[7]));
  });
}

/**
 * @param {number[]} scores
 * @param {number} least
 */
function countBelow(scores, least) {
  let low = 0;
  let high = scores.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (scores[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
