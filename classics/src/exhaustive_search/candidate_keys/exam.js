// Go through the sets of columns as rising bit masks, and skip those that contain a key.
/** @param {string[][]} relation */
function solution(relation) {
  /** @type {number[]} */
  const keys = [];
  // A subset is a smaller number, so its turn has always come before.
  for (let mask = 1; mask < 1 << relation[0].length; mask++) {
    if (keys.some((key) => (key & mask) === key)) continue;
    // The commas keep "a" and "aa" apart from "aa" and "a".
    const rows = relation.map((row) => row.filter((_, column) => (mask >> column) & 1).join(","));
    if (new Set(rows).size === relation.length) keys.push(mask);
  }
  return keys.length;
}
