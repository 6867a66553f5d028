// Count each digit in both numbers, and write the smaller count of it, from 9 down.
/**
 * @param {string} X
 * @param {string} Y
 */
function solution(X, Y) {
  const inX = countDigits(X);
  const inY = countDigits(Y);
  let partner = "";
  for (let digit = 9; digit >= 0; digit--) {
    partner += String(digit).repeat(Math.min(inX[digit], inY[digit]));
  }
  if (partner === "") return "-1";
  // If even the largest digit is 0, all are.
  return partner[0] === "0" ? "0" : partner;
}

/** @param {string} number */
function countDigits(number) {
  const counts = new Array(10).fill(0);
  for (const digit of number) counts[Number(digit)]++;
  return counts;
}
