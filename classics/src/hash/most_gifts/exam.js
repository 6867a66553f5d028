// Count the gifts into a table once, and settle every pair from it.
/**
 * @param {string[]} friends
 * @param {string[]} gifts
 */
function solution(friends, gifts) {
  const count = friends.length;
  const number = Object.fromEntries(friends.map((name, i) => [name, i]));
  const gave = friends.map(() => Array(count).fill(0));
  const giftIndex = Array(count).fill(0);
  for (const gift of gifts) {
    const [giver, receiver] = gift.split(" ").map((name) => number[name]);
    gave[giver][receiver]++;
    giftIndex[giver]++;
    giftIndex[receiver]--;
  }
  let most = 0;
  for (let me = 0; me < count; me++) {
    let nextMonth = 0;
    // A friend ties with themselves on both counts, and so gets nothing for it.
    for (let other = 0; other < count; other++) {
      const lead = gave[me][other] - gave[other][me];
      if (lead > 0 || (lead === 0 && giftIndex[me] > giftIndex[other])) nextMonth++;
    }
    most = Math.max(most, nextMonth);
  }
  return most;
}
