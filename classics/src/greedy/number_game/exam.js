// From the weakest up, let each player beat the weakest opponent left, if they can.
/**
 * @param {number[]} A
 * @param {number[]} B
 */
function solution(A, B) {
  A.sort((a, b) => a - b); // Without a comparator, 10 would come before 9.
  B.sort((a, b) => a - b);
  let wins = 0; // Also the index of the weakest opponent left.
  for (const player of B) {
    if (player > A[wins]) wins++;
  }
  return wins;
}
