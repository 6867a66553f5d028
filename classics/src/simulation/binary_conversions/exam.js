// Only the string's length and its number of ones matter, so keep just those.
/** @param {string} s */
function solution(s) {
  let length = s.length;
  let ones = countOnes(s);
  let conversions = 0;
  let zeros = 0;
  while (length > 1) {
    zeros += length - ones;
    const next = ones.toString(2); // At most 18 digits.
    length = next.length;
    ones = countOnes(next);
    conversions++;
  }
  return [conversions, zeros];
}

/** @param {string} digits */
function countOnes(digits) {
  let ones = 0;
  for (const digit of digits) {
    if (digit === "1") ones++;
  }
  return ones;
}
