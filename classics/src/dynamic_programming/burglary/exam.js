// Break the circle into two streets, and along each keep the best haul so far.
/** @param {number[]} money */
function solution(money) {
  const n = money.length;
  // The first and the last house are neighbours, so one of them is spared.
  return Math.max(bestAlong(money, 1, n), bestAlong(money, 0, n - 1));
}

/**
 * @param {number[]} money
 * @param {number} start
 * @param {number} end
 */
function bestAlong(money, start, end) {
  let twoBefore = 0;
  let oneBefore = 0;
  for (let house = start; house < end; house++) {
    // Spare this house, or rob it and spare the one before.
    const best = Math.max(oneBefore, twoBefore + money[house]);
    twoBefore = oneBefore;
    oneBefore = best;
  }
  return oneBefore;
}
