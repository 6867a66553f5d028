// Pass each sale up from referrer to referrer, and stop when the share is 0.
/**
 * @param {string[]} enroll
 * @param {string[]} referral
 * @param {string[]} seller
 * @param {number[]} amount
 */
function solution(enroll, referral, seller, amount) {
  const indexOf = new Map(enroll.map((name, member) => [name, member]));
  const kept = enroll.map(() => 0);
  seller.forEach((name, sale) => {
    let member = indexOf.get(name);
    let won = 100 * amount[sale];
    // At most five steps, however long the chain is. "-" is not in the map.
    while (member !== undefined && won > 0) {
      const share = Math.floor(won / 10);
      kept[member] += won - share;
      member = indexOf.get(referral[member]);
      won = share;
    }
  });
  return kept;
}
