// Move the smaller discs aside, then the largest, and then the smaller ones onto it.
/** @param {number} n */
function solution(n) {
  /** @type {number[][]} */
  const moves = [];

  /** @type {(discs: number, from: number, to: number, spare: number) => void} */
  const moveDiscs = (discs, from, to, spare) => {
    if (discs === 0) return;
    moveDiscs(discs - 1, from, spare, to);
    moves.push([from, to]); // The largest of these discs.
    moveDiscs(discs - 1, spare, to, from);
  };

  moveDiscs(n, 1, 3, 2);
  return moves;
}
