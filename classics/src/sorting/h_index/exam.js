// Sort the most cited first, and count the papers that reach their own rank.
/** @param {number[]} citations */
function solution(citations) {
  citations.sort((a, b) => b - a);
  let h = 0;
  // The next paper has rank h + 1, and needs that many citations.
  while (h < citations.length && citations[h] >= h + 1) h++;
  return h;
}
