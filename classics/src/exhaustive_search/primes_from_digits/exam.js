// Collect the value of every arrangement in a set, and test each for being prime.
/** @param {string} numbers */
function solution(numbers) {
  const made = new Set(); // As numbers, 011 and 11 are the same.

  /**
   * @param {number} soFar
   * @param {string} unused
   */
  function layMore(soFar, unused) {
    made.add(soFar); // A row need not use every slip.
    for (let i = 0; i < unused.length; i++) {
      layMore(soFar * 10 + Number(unused[i]), unused.slice(0, i) + unused.slice(i + 1));
    }
  }

  layMore(0, numbers);
  return [...made].filter(isPrime).length;
}

/** @param {number} number */
function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) {
    if (number % divisor === 0) return false;
  }
  return number >= 2;
}
