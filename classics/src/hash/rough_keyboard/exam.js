// Note the fewest presses for each letter once, and add them up for each word.
/**
 * @param {string[]} keymap
 * @param {string[]} targets
 */
function solution(keymap, targets) {
  /** @type {Map<string, number>} */
  const fewest = new Map();
  for (const key of keymap) {
    [...key].forEach((letter, place) => {
      fewest.set(letter, Math.min(place + 1, fewest.get(letter) ?? Infinity));
    });
  }
  return targets.map((target) => {
    let total = 0;
    for (const letter of target) {
      const presses = fewest.get(letter);
      if (presses === undefined) return -1; // One missing letter spoils the whole word.
      total += presses;
    }
    return total;
  });
}
