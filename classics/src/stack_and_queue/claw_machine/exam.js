// Look down the column for its first doll, and keep the basket as a stack.
/**
 * @param {number[][]} board
 * @param {number[]} moves
 */
function solution(board, moves) {
  /** @type {number[]} */
  const basket = [];
  let vanished = 0;
  for (const move of moves) {
    const column = move - 1;
    const row = board.find((squares) => squares[column] !== 0);
    if (row === undefined) continue; // The column is empty.
    const doll = row[column];
    row[column] = 0;
    // The top of an empty basket is undefined, which equals no doll.
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
}
