// Try every cut for every emoticon, with one bill for each of the four kinds of user.
/**
 * @param {number[][]} users
 * @param {number[]} emoticons
 */
function solution(users, emoticons) {
  let best = [0, 0];

  /**
   * @param {number} index
   * @param {number[]} bills
   */
  function choose(index, bills) {
    if (index < emoticons.length) {
      for (let tens = 1; tens <= 4; tens++) {
        const price = (emoticons[index] / 10) * (10 - tens); // 700 * 0.7 is not quite 490.
        choose(index + 1, bills.map((bill, kind) => (kind < tens ? bill + price : bill)));
      }
      return;
    }
    let subscribers = 0;
    let sales = 0;
    for (const [rate, limit] of users) {
      // Users who want 21% and 30% buy the same things, so they are of one kind.
      const bill = bills[Math.floor((rate - 1) / 10)];
      if (bill >= limit) subscribers++;
      else sales += bill;
    }
    if (subscribers > best[0] || (subscribers === best[0] && sales > best[1])) {
      best = [subscribers, sales];
    }
  }

  choose(0, [0, 0, 0, 0]);
  return best;
}
