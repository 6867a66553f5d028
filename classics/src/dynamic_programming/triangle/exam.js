// Work upwards: each place adds its number to the better of the two sums below it.
/** @param {number[][]} triangle */
function solution(triangle) {
  // The best sum from each place of the row below down to the bottom.
  const best = new Array(triangle.length + 1).fill(0);
  for (let row = triangle.length - 1; row >= 0; row--) {
    // From left to right, best[place + 1] still belongs to the row below.
    for (let place = 0; place <= row; place++) {
      best[place] = triangle[row][place] + Math.max(best[place], best[place + 1]);
    }
  }
  return best[0];
}
