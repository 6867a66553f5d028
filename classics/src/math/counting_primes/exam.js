// Sieve of Eratosthenes: cross out the multiples of each prime, and count what is left.
/** @param {number} n */
function solution(n) {
  const isCrossedOut = new Uint8Array(n + 1);
  let primes = 0;
  for (let number = 2; number <= n; number++) {
    if (isCrossedOut[number]) continue;
    primes++;
    // Multiples below the square were crossed out by smaller primes.
    for (let multiple = number * number; multiple <= n; multiple += number) {
      isCrossedOut[multiple] = 1;
    }
  }
  return primes;
}
