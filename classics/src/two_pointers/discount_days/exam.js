// Slide a window of ten days, counting only the day that comes and the day that goes.
/**
 * @param {string[]} want
 * @param {number[]} number
 * @param {string[]} discount
 */
function solution(want, number, discount) {
  const wanted = new Map(want.map((product, i) => [product, number[i]]));
  const onSale = new Map();
  let covered = 0; // How many of the ten wanted items the window offers.
  let goodDays = 0;
  discount.forEach((coming, day) => {
    if (day >= 10) {
      const going = discount[day - 10];
      if (onSale.get(going) <= (wanted.get(going) ?? 0)) covered--; // It was needed, not spare.
      onSale.set(going, onSale.get(going) - 1);
    }
    onSale.set(coming, (onSale.get(coming) ?? 0) + 1);
    if (onSale.get(coming) <= (wanted.get(coming) ?? 0)) covered++;
    if (covered === 10) goodDays++;
  });
  return goodDays;
}
