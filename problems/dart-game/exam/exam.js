// Stack scan: a bonus pushes a score, and an option edits the top one or two.
/** @param {string} dartResult */
function solution(dartResult) {
  const stack = [0]; // Something for a star on the first throw to double.
  let points = 0;
  for (const mark of dartResult) {
    const top = stack.length - 1;
    if (mark === "*") {
      stack[top] *= 2;
      stack[top - 1] *= 2;
    } else if (mark === "#") {
      stack[top] *= -1;
    } else if ("SDT".includes(mark)) {
      stack.push(points ** " SDT".indexOf(mark));
      points = 0;
    } else {
      points = 10 * points + Number(mark);
    }
  }
  return stack.reduce((sum, score) => sum + score);
}
