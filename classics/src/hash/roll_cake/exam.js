// Move the knife from left to right, handing over one topping at a time.
/** @param {number[]} topping */
function solution(topping) {
  const left = new Set();
  // The right piece needs counts, to know when the last of a kind has gone.
  const right = new Map();
  for (const kind of topping) right.set(kind, (right.get(kind) ?? 0) + 1);
  let fairCuts = 0;
  for (const kind of topping) {
    left.add(kind);
    const remaining = right.get(kind) - 1;
    if (remaining === 0) right.delete(kind);
    else right.set(kind, remaining);
    if (left.size === right.size) fairCuts++;
  }
  return fairCuts;
}
