// Turn every card so that its long side lies the same way.
/** @param {number[][]} sizes */
function solution(sizes) {
  let longSide = 0;
  let shortSide = 0;
  // The wallet's two sides may come from different cards.
  for (const [width, height] of sizes) {
    longSide = Math.max(longSide, width, height);
    shortSide = Math.max(shortSide, Math.min(width, height));
  }
  return longSide * shortSide;
}
