// Tell from the counts who moved last, and check that the other has no line.
/** @param {string[]} board */
function solution(board) {
  const lines = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6],
  ];
  const squares = [...board.join("")];
  /** @param {string} mark */
  const count = (mark) => squares.filter((square) => square === mark).length;
  const lead = count("O") - count("X");
  if (lead !== 0 && lead !== 1) return 0;
  // Had the player who is to move won already, the last move would not have been made.
  const toMove = lead === 0 ? "O" : "X";
  return lines.some((line) => line.every((place) => squares[place] === toMove)) ? 0 : 1;
}
