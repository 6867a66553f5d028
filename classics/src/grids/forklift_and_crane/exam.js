// Search the empty squares from outside, and take the containers that the search meets.
const EMPTY = ".";

/**
 * @param {string[]} storage
 * @param {string[]} requests
 */
function solution(storage, requests) {
  // A ring of empty squares joins all of the outside.
  const edge = EMPTY.repeat(storage[0].length);
  let floor = [edge, ...storage, edge].map((row) => [EMPTY, ...row, EMPTY]);
  for (const request of requests) {
    const kind = request[0];
    if (request.length === 1) forklift(floor, kind);
    else floor = floor.map((row) => row.map((square) => (square === kind ? EMPTY : square)));
  }
  return floor.flat().filter((square) => square !== EMPTY).length;
}

/**
 * @param {string[][]} floor
 * @param {string} kind
 */
function forklift(floor, kind) {
  const height = floor.length;
  const width = floor[0].length;
  const steps = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const seen = floor.map(() => new Array(width).fill(false));
  seen[0][0] = true;
  const queue = [[0, 0]];
  // The loop also reaches what is pushed on the way, so no `shift` is needed.
  for (const [row, column] of queue) {
    for (const [down, right] of steps) {
      const y = row + down;
      const x = column + right;
      if (0 <= y && y < height && 0 <= x && x < width && !seen[y][x]) {
        seen[y][x] = true;
        if (floor[y][x] === EMPTY) queue.push([y, x]);
        // It is seen and not queued, so this search never passes through it.
        else if (floor[y][x] === kind) floor[y][x] = EMPTY;
      }
    }
  }
}
