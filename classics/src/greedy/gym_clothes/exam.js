// Go up the numbers, and borrow from below before borrowing from above.
/**
 * @param {number} n
 * @param {number[]} lost
 * @param {number[]} reserve
 */
function solution(n, lost, reserve) {
  // 1 is a spare, and -1 is no clothes. Places 0 and n + 1 save checks at the ends.
  const extra = new Array(n + 2).fill(0);
  for (const student of reserve) extra[student]++;
  for (const student of lost) extra[student]--;
  let leftOut = 0;
  for (let student = 1; student <= n; student++) {
    if (extra[student] >= 0) continue;
    // A spare just below is of no use to any later student.
    if (extra[student - 1] === 1) extra[student - 1] = 0;
    else if (extra[student + 1] === 1) extra[student + 1] = 0;
    else leftOut++;
  }
  return n - leftOut;
}
