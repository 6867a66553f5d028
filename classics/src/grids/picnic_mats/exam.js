// From the largest mat down, try each place for its top left corner.
/**
 * @param {number[]} mats
 * @param {string[][]} park
 */
function solution(mats, park) {
  for (const mat of mats.sort((a, b) => b - a)) {
    // With <=, the mat may touch the last row and the last column.
    for (let top = 0; top + mat <= park.length; top++) {
      const rows = park.slice(top, top + mat);
      for (let left = 0; left + mat <= park[0].length; left++) {
        const isFree = rows.every((row) =>
          row.slice(left, left + mat).every((square) => square === "-1"),
        );
        if (isFree) return mat;
      }
    }
  }
  return -1;
}
