// Write n in base k, split it at the zeros, and test each piece up to its square root.
/**
 * @param {number} n
 * @param {number} k
 */
function solution(n, k) {
  // Two zeros in a row leave an empty piece, which becomes 0 and is not prime.
  return n.toString(k).split("0").map(Number).filter(isPrime).length;
}

/** @param {number} number */
function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) {
    if (number % divisor === 0) return false;
  }
  return number >= 2;
}
