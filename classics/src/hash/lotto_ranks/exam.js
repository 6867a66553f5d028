// Count the sure matches, and let either all of the zeros win or none.
/**
 * @param {number[]} lottos
 * @param {number[]} win_nums
 */
function solution(lottos, win_nums) {
  const winners = new Set(win_nums);
  const sure = lottos.filter((number) => winners.has(number)).length;
  const zeros = lottos.filter((number) => number === 0).length;
  // No match at all takes rank 6, just as one match does.
  return [sure + zeros, sure].map((matches) => Math.min(7 - matches, 6));
}
