// Pay for a drawn card only when it is played, and always play the cheapest pair.
/**
 * @param {number} coin
 * @param {number[]} cards
 */
function solution(coin, cards) {
  const n = cards.length;
  const priceOf = new Map();
  const pairs = [0, 0, 0]; // How many complete pairs cost 0, 1 and 2 coins.
  let seen = 0;
  let round = 1;
  for (; n / 3 + 2 * round <= n; round++) {
    for (; seen < n / 3 + 2 * round; seen++) {
      const card = cards[seen];
      const price = seen < n / 3 ? 0 : 1;
      priceOf.set(card, price);
      if (priceOf.has(n + 1 - card)) pairs[price + priceOf.get(n + 1 - card)]++;
    }
    const cost = pairs.findIndex((count) => count > 0);
    if (cost === -1 || cost > coin) break;
    pairs[cost]--;
    coin -= cost;
  }
  return round;
}
