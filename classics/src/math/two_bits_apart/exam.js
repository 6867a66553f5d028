// Set the lowest 0, and clear the 1 just below it if there is one.
/** @param {number[]} numbers */
function solution(numbers) {
  return numbers.map((number) => {
    const bits = BigInt(number); // On a plain number, & and ~ keep only 32 bits.
    const zero = ~bits & (bits + 1n); // Adding 1 carries into the lowest 0.
    // For an even number zero is 1, so nothing is cleared.
    return Number(bits + zero - zero / 2n);
  });
}
