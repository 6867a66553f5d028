// Count once who is stuck where, and sort the stages by their rates.
/**
 * @param {number} N
 * @param {number[]} stages
 */
function solution(N, stages) {
  const stuck = new Array(N + 2).fill(0);
  for (const stage of stages) stuck[stage]++;
  const ranking = [];
  let reached = stages.length;
  for (let stage = 1; stage <= N; stage++) {
    ranking.push({ stage, rate: reached === 0 ? 0 : stuck[stage] / reached });
    reached -= stuck[stage];
  }
  // The sort is stable, so stages that tie stay in order of their numbers.
  ranking.sort((a, b) => b.rate - a.rate);
  return ranking.map(({ stage }) => stage);
}
