// Count the pairs: the intersection takes the smaller count, the union the larger.
/**
 * @param {string} str1
 * @param {string} str2
 */
function solution(str1, str2) {
  const first = countPairs(str1);
  const second = countPairs(str2);
  let intersection = 0;
  let union = 0;
  for (const pair of new Set([...first.keys(), ...second.keys()])) {
    const inFirst = first.get(pair) ?? 0;
    const inSecond = second.get(pair) ?? 0;
    intersection += Math.min(inFirst, inSecond);
    union += Math.max(inFirst, inSecond);
  }
  return union === 0 ? 65536 : Math.floor((65536 * intersection) / union);
}

/** @param {string} text */
function countPairs(text) {
  const counts = new Map();
  for (let start = 0; start + 1 < text.length; start++) {
    const pair = text.slice(start, start + 2).toLowerCase();
    if (/^[a-z]{2}$/.test(pair)) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return counts;
}
