// Fill a table of the least time to each pair of skills, from low to high.
/**
 * @param {number} alp
 * @param {number} cop
 * @param {number[][]} problems
 */
function solution(alp, cop, problems) {
  const alpGoal = Math.max(...problems.map((problem) => problem[0]));
  const copGoal = Math.max(...problems.map((problem) => problem[1]));
  // Studying is two more problems, which ask for nothing.
  const trainings = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1], ...problems];
  // A skill above the goal counts as the goal, at the start too.
  alp = Math.min(alp, alpGoal);
  cop = Math.min(cop, copGoal);
  const least = Array.from({ length: alpGoal + 1 }, () => Array(copGoal + 1).fill(Infinity));
  least[alp][cop] = 0;
  for (let a = alp; a <= alpGoal; a++) {
    for (let c = cop; c <= copGoal; c++) {
      for (const [alpReq, copReq, alpRwd, copRwd, cost] of trainings) {
        if (a >= alpReq && c >= copReq) {
          const row = least[Math.min(a + alpRwd, alpGoal)];
          const column = Math.min(c + copRwd, copGoal);
          row[column] = Math.min(row[column], least[a][c] + cost);
        }
      }
    }
  }
  return least[alpGoal][copGoal];
}
