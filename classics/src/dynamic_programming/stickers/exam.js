// Open the ring into a strip without the first sticker, and one without the last.
/** @param {number[]} sticker */
function solution(sticker) {
  if (sticker.length === 1) return sticker[0]; // Both strips would be empty.
  return Math.max(bestOfStrip(sticker.slice(1)), bestOfStrip(sticker.slice(0, -1)));
}

/** @param {number[]} strip */
function bestOfStrip(strip) {
  // The best sums so far, with the latest sticker peeled and with it skipped.
  let peeled = 0;
  let skipped = 0;
  for (const number of strip) {
    [peeled, skipped] = [skipped + number, Math.max(peeled, skipped)];
  }
  return Math.max(peeled, skipped);
}
