// Make every code, and count those that share the right amount with each guess.
/**
 * @param {number} n
 * @param {number[][]} q
 * @param {number[]} ans
 */
function solution(n, q, ans) {
  const isInCode = new Array(n + 1).fill(false);

  /**
   * @param {number} left
   * @param {number} highest
   */
  function countCodes(left, highest) {
    if (left === 0) {
      return q.every((guess, i) => guess.filter((x) => isInCode[x]).length === ans[i]) ? 1 : 0;
    }
    let codes = 0;
    // Each number is below the one before, so no code is made twice.
    for (let number = 1; number <= highest; number++) {
      isInCode[number] = true;
      codes += countCodes(left - 1, number - 1);
      isInCode[number] = false;
    }
    return codes;
  }

  return countCodes(5, n);
}
