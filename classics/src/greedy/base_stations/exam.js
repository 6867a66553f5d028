// Divide each dark stretch by the 2w + 1 buildings that a station reaches, rounding up.
/**
 * @param {number} n
 * @param {number[]} stations
 * @param {number} w
 */
function solution(n, stations, w) {
  const reach = 2 * w + 1;
  let firstDark = 1;
  let added = 0;
  // A station that is imagined beyond the end closes the last dark stretch.
  for (const station of [...stations, n + w + 1]) {
    const dark = station - w - firstDark; // Negative where stations overlap.
    if (dark > 0) added += Math.ceil(dark / reach);
    firstDark = station + w + 1;
  }
  return added;
}
