// Link each row to its neighbours, and keep the deleted rows on a stack.
/**
 * @param {number} n
 * @param {number} k
 * @param {string[]} cmd
 */
function solution(n, k, cmd) {
  // Rows are 1 to n here. With dummies at 0 and n + 1, each has two neighbours.
  const above = Array.from({ length: n + 2 }, (_, row) => row - 1);
  const below = Array.from({ length: n + 2 }, (_, row) => row + 1);
  let selected = k + 1;
  const deleted = [];
  for (const command of cmd) {
    if (command === "C") {
      deleted.push(selected);
      below[above[selected]] = below[selected];
      above[below[selected]] = above[selected];
      selected = below[selected] <= n ? below[selected] : above[selected];
    } else if (command === "Z") {
      const row = /** @type {number} */ (deleted.pop()); // It still has its links from before.
      below[above[row]] = row;
      above[below[row]] = row;
    } else {
      const links = command[0] === "U" ? above : below;
      for (let steps = Number(command.slice(2)); steps > 0; steps--) selected = links[selected];
    }
  }
  const marks = Array(n).fill("O");
  for (const row of deleted) marks[row - 1] = "X";
  return marks.join("");
}
