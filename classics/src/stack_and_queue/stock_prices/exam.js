// Keep the seconds whose price has not fallen yet on a stack, and pop them when it does.
/** @param {number[]} prices */
function solution(prices) {
  // Each holds to the end, unless a fall is found.
  const heldFor = prices.map((_, second) => prices.length - 1 - second);
  /** @type {number[]} */
  const waiting = []; // The highest price is on top.
  for (let now = 0; now < prices.length; now++) {
    while (waiting.length > 0) {
      const second = waiting[waiting.length - 1];
      if (prices[second] <= prices[now]) break;
      heldFor[second] = now - second;
      waiting.pop();
    }
    waiting.push(now);
  }
  return heldFor;
}
