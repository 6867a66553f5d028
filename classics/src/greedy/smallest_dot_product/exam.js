// Sort both, and pair the smallest of one with the largest of the other.
/**
 * @param {number[]} A
 * @param {number[]} B
 */
function solution(A, B) {
  A.sort((x, y) => x - y); // Without a comparator, 10 would come before 2.
  B.sort((x, y) => y - x);
  return A.reduce((sum, a, i) => sum + a * B[i], 0);
}
