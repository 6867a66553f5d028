// Count the garments of each kind, and multiply the kinds' choices.
/** @param {string[][]} clothes */
function solution(clothes) {
  const garments = new Map();
  for (const [, kind] of clothes) {
    garments.set(kind, (garments.get(kind) ?? 0) + 1);
  }
  let outfits = 1;
  for (const count of garments.values()) {
    outfits *= count + 1; // Wearing none of this kind is a choice too.
  }
  return outfits - 1; // Wearing nothing at all is not.
}
