// Keep the indices without an answer on a stack, and let each number answer the smaller ones.
/** @param {number[]} numbers */
function solution(numbers) {
  const greater = numbers.map(() => -1);
  /** @type {number[]} */
  const waiting = []; // The smallest number is on top.
  for (let index = 0; index < numbers.length; index++) {
    while (waiting.length > 0) {
      const top = waiting[waiting.length - 1];
      if (numbers[top] >= numbers[index]) break;
      greater[top] = numbers[index];
      waiting.pop();
    }
    waiting.push(index);
  }
  return greater;
}
