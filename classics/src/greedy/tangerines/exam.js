// Count each size, and take whole sizes, the commonest first, until there are enough.
/**
 * @param {number} k
 * @param {number[]} tangerine
 */
function solution(k, tangerine) {
  const countOf = new Map();
  for (const size of tangerine) countOf.set(size, (countOf.get(size) ?? 0) + 1);
  // From here on only the counts matter, and not whose they are.
  const counts = [...countOf.values()].sort((a, b) => b - a);
  let taken = 0;
  let sizes = 0;
  while (taken < k) {
    taken += counts[sizes];
    sizes++;
  }
  return sizes;
}
