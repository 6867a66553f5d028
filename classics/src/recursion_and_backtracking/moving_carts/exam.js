// Try every pair of steps in each turn, and drop a plan that cannot beat the best.
const WALL = 5;

/** @param {number[][]} maze */
function solution(maze) {
  // A square is row * width + column, and a trail has one bit for each square left.
  const height = maze.length;
  const width = maze[0].length;
  const squares = maze.flat();
  const [redStart, blueStart, redGoal, blueGoal] = [1, 2, 3, 4].map((mark) => squares.indexOf(mark));
  let fewest = Infinity;

  /** @type {(square: number, goal: number, trail: number) => number[]} */
  const steps = (square, goal, trail) => {
    if (square === goal) return [square]; // A cart that has arrived stays.
    const found = [];
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const y = Math.floor(square / width) + down;
      const x = (square % width) + right;
      if (0 <= y && y < height && 0 <= x && x < width && maze[y][x] !== WALL) {
        found.push(y * width + x);
      }
    }
    return found.filter((step) => (trail & (1 << step)) === 0);
  };

  /** @type {(red: number, blue: number, redTrail: number, blueTrail: number, turn: number) => void} */
  const search = (red, blue, redTrail, blueTrail, turn) => {
    if (turn >= fewest) return;
    if (red === redGoal && blue === blueGoal) {
      fewest = turn;
      return;
    }
    const blueSteps = steps(blue, blueGoal, blueTrail);
    for (const nextRed of steps(red, redGoal, redTrail)) {
      for (const nextBlue of blueSteps) {
        const doSwap = nextRed === blue && nextBlue === red;
        if (nextRed !== nextBlue && !doSwap) {
          search(nextRed, nextBlue, redTrail | (1 << red), blueTrail | (1 << blue), turn + 1);
        }
      }
    }
  };

  search(redStart, blueStart, 0, 0, 0);
  return fewest === Infinity ? 0 : fewest;
}
