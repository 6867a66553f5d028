// From the last digit on, go to the nearer ten. For a 5, the next digit decides.
/** @param {number} storey */
function solution(storey) {
  let rest = storey;
  let presses = 0;
  while (rest > 0) {
    const digit = rest % 10;
    rest = Math.floor(rest / 10);
    if (digit > 5 || (digit === 5 && rest % 10 >= 5)) {
      presses += 10 - digit;
      rest++; // Going up carries 1 into the next digit.
    } else {
      presses += digit;
    }
  }
  return presses;
}
