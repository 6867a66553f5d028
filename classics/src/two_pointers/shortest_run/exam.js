// Add numbers at the right of a run, and drop them at the left while its sum is over k.
/**
 * @param {number[]} sequence
 * @param {number} k
 */
function solution(sequence, k) {
  let best = [0, sequence.length]; // Longer than any real run.
  let first = 0;
  let sum = 0;
  for (let last = 0; last < sequence.length; last++) {
    sum += sequence[last];
    while (sum > k) sum -= sequence[first++];
    // Only a strictly shorter run replaces the best, so the earliest of equals stays.
    if (sum === k && last - first < best[1] - best[0]) best = [first, last];
  }
  return best;
}
