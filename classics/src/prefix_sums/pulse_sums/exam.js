// Pulse the whole sequence once, and subtract its lowest prefix sum from its highest.
/** @param {number[]} sequence */
function solution(sequence) {
  let sum = 0;
  // Both start at the empty prefix, for runs from the first number.
  let lowest = 0;
  let highest = 0;
  for (let i = 0; i < sequence.length; i++) {
    sum += i % 2 === 0 ? sequence[i] : -sequence[i];
    lowest = Math.min(lowest, sum);
    highest = Math.max(highest, sum);
  }
  // If the highest comes first, the other pulse gives this difference.
  return highest - lowest;
}
