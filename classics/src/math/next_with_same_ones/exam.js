// Count upwards until the number of ones is the same again, which it is by 2n.
/** @param {number} n */
function solution(n) {
  const ones = countOnes(n);
  let next = n + 1;
  while (countOnes(next) !== ones) next++;
  return next;
}

/** @param {number} number */
function countOnes(number) {
  let ones = 0;
  // `& 1` reads the last binary digit, and `>>= 1` drops it.
  for (let rest = number; rest > 0; rest >>= 1) ones += rest & 1;
  return ones;
}
