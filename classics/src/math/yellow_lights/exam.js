// Try each second up to the least common multiple of the cycles, after which all repeats.
/** @param {number[][]} signals */
function solution(signals) {
  const cycles = signals.map(([green, yellow, red]) => green + yellow + red);
  const lcm = cycles.reduce((a, b) => (a / gcd(a, b)) * b);
  for (let second = 1; second <= lcm; second++) {
    const areAllYellow = signals.every(([green, yellow], i) => {
      const elapsed = (second - 1) % cycles[i]; // Seconds are counted from 1.
      return green <= elapsed && elapsed < green + yellow;
    });
    if (areAllYellow) return second;
  }
  return -1;
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}
