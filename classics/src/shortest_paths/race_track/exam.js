// Dijkstra, with each square as two nodes: entered horizontally, and vertically.
const HORIZONTAL = 0;
const VERTICAL = 1;
const STEPS = [[0, 1, HORIZONTAL], [0, -1, HORIZONTAL], [1, 0, VERTICAL], [-1, 0, VERTICAL]];

/** @param {number[][]} board */
function solution(board) {
  const n = board.length;
  const isSettled = board.map((row) => row.map(() => [false, false]));
  const heap = new MinHeap();
  // Start on both axes, so that the first step is no corner.
  heap.push([0, 0, 0, HORIZONTAL]);
  heap.push([0, 0, 0, VERTICAL]);
  for (;;) {
    const [cost, row, column, axis] = heap.pop();
    if (row === n - 1 && column === n - 1) return cost;
    if (isSettled[row][column][axis]) continue;
    isSettled[row][column][axis] = true;
    for (const [down, right, nextAxis] of STEPS) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < n && 0 <= x && x < n && board[y][x] === 0) {
        heap.push([cost + (nextAxis === axis ? 100 : 600), y, x, nextAxis]);
      }
    }
  }
}

/** Holds arrays, and gives the one with the least first element. */
class MinHeap {
  constructor() {
    /** @type {number[][]} */
    this.entries = [];
  }

  /** @param {number[]} entry */
  push(entry) {
    const entries = this.entries;
    let place = entries.length;
    // Move dearer parents down, until the new entry's place is found.
    while (place > 0 && entries[(place - 1) >> 1][0] > entry[0]) {
      entries[place] = entries[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    entries[place] = entry;
  }

  pop() {
    const entries = this.entries;
    const least = entries[0];
    const size = entries.length - 1;
    const last = entries[size];
    let place = 0;
    // Move cheaper children up, until the last entry's new place is found.
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && entries[child + 1][0] < entries[child][0]) child++;
      if (last[0] <= entries[child][0]) break;
      entries[place] = entries[child];
      place = child;
    }
    entries[place] = last;
    entries.pop();
    return least;
  }
}
