// Pile the ingredients on a stack, and look only at the top four.
/** @param {number[]} ingredient */
function solution(ingredient) {
  const pile = [];
  let hamburgers = 0;
  for (const item of ingredient) {
    pile.push(item);
    const i = pile.length - 4; // Where a hamburger would begin.
    if (i >= 0 && pile[i] === 1 && pile[i + 1] === 2 && pile[i + 2] === 3 && item === 1) {
      pile.length = i; // Take the hamburger off. Nothing else moves.
      hamburgers++;
    }
  }
  return hamburgers;
}
