// The boxes form cycles. Measure each once, and multiply the two greatest lengths.
/** @param {number[]} cards */
function solution(cards) {
  const isOpen = cards.map(() => false);
  // A box that was open keeps its 0, so a single cycle scores 0.
  const lengths = cards.map(() => 0);
  for (let start = 0; start < cards.length; start++) {
    for (let box = start; !isOpen[box]; box = cards[box] - 1) {
      isOpen[box] = true;
      lengths[start]++;
    }
  }
  lengths.sort((a, b) => b - a);
  return lengths[0] * lengths[1];
}
