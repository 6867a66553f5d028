// Keep the digits on a stack, and remove one as soon as a larger one follows it.
/**
 * @param {string} number
 * @param {number} k
 */
function solution(number, k) {
  const kept = [];
  let removals = k;
  for (const digit of number) {
    while (removals > 0 && kept.length > 0 && kept[kept.length - 1] < digit) {
      kept.pop();
      removals--;
    }
    kept.push(digit);
  }
  // Any removals that are left come off the end.
  return kept.slice(0, number.length - k).join("");
}
