// Cover the triangles that point down in turn, and note if the one to the right is taken.
const MODULUS = 10_007;

/**
 * @param {number} n
 * @param {number[]} tops
 */
function solution(n, tops) {
  let taken = 0;
  let free = 1;
  for (let i = 0; i < n; i++) {
    const ways = taken + free;
    // Alone or with the top after any way, and to the left after the free ones.
    free = (ways * (1 + tops[i]) + free) % MODULUS;
    taken = ways % MODULUS; // A rhombus to the right always fits.
  }
  return (taken + free) % MODULUS;
}
