// Walk each route with a copy of the position, and move the dog only if it gets through.
/** @type {Record<string, number[]>} */
const STEPS = { N: [-1, 0], S: [1, 0], W: [0, -1], E: [0, 1] };

/**
 * @param {string[]} park
 * @param {string[]} routes
 */
function solution(park, routes) {
  const startRow = park.findIndex((row) => row.includes("S"));
  let dog = [startRow, park[startRow].indexOf("S")];
  for (const route of routes) {
    const [direction, distance] = route.split(" ");
    const [down, right] = STEPS[direction];
    let [y, x] = dog;
    let isFree = true;
    for (let walked = 0; isFree && walked < Number(distance); walked++) {
      y += down;
      x += right;
      const square = park[y]?.[x]; // Outside the park, this is undefined.
      isFree = square !== undefined && square !== "X";
    }
    if (isFree) dog = [y, x];
  }
  return dog;
}
