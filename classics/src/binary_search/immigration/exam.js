// Binary search for the first minute by which the desks can have served everyone.
/**
 * @param {number} n
 * @param {number[]} times
 */
function solution(n, times) {
  // The answer can reach 10^18, and a number is exact only up to 2^53.
  const people = BigInt(n);
  const desks = times.map(BigInt);
  let tooShort = 0n;
  // The quickest desk could serve everyone alone.
  let enough = desks.reduce((a, b) => (a < b ? a : b)) * people;
  while (enough - tooShort > 1n) {
    const minutes = (tooShort + enough) / 2n; // Dividing BigInts rounds down.
    let served = 0n;
    for (const time of desks) served += minutes / time;
    if (served >= people) enough = minutes;
    else tooShort = minutes;
  }
  return enough;
}
