// A position holds its largest divisor that is a block. Try divisors up to the square root.
const LAST_BLOCK = 10_000_000;

/**
 * @param {number} begin
 * @param {number} end
 */
function solution(begin, end) {
  return Array.from({ length: end - begin + 1 }, (_, i) => blockAt(begin + i));
}

/** @param {number} position */
function blockAt(position) {
  let block = position === 1 ? 0 : 1;
  for (let small = 2; small * small <= position; small++) {
    if (position % small === 0) {
      // The partners only fall, so the first that is a block is the largest.
      if (position / small <= LAST_BLOCK) return position / small;
      block = small;
    }
  }
  return block;
}
