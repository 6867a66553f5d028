// Row by row, keep for each column the best total of a way that ends there.
/** @param {number[][]} land */
function solution(land) {
  let best = [0, 0, 0, 0];
  for (const row of land) {
    const [a, b, c, d] = best;
    // Each square follows the best of the other three columns.
    best = [
      row[0] + Math.max(b, c, d),
      row[1] + Math.max(a, c, d),
      row[2] + Math.max(a, b, d),
      row[3] + Math.max(a, b, c),
    ];
  }
  return Math.max(...best);
}
