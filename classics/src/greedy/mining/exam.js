// Give the best pickaxes to the groups with the most diamonds, and then the most iron.
const KINDS = ["diamond", "iron", "stone"];
const FATIGUE = [[1, 1, 1], [5, 1, 1], [25, 5, 1]]; // By pickaxe, and then by mineral.

/**
 * @param {number[]} picks
 * @param {string[]} minerals
 */
function solution(picks, minerals) {
  const withinReach = Math.min(minerals.length, 5 * (picks[0] + picks[1] + picks[2]));
  const groups = Array.from({ length: Math.ceil(withinReach / 5) }, () => [0, 0, 0]);
  for (let i = 0; i < withinReach; i++) groups[Math.floor(i / 5)][KINDS.indexOf(minerals[i])]++;
  groups.sort((a, b) => b[0] - a[0] || b[1] - a[1]);

  let fatigue = 0;
  for (const group of groups) {
    const pick = picks.findIndex((left) => left > 0);
    picks[pick]--;
    for (let kind = 0; kind < 3; kind++) fatigue += group[kind] * FATIGUE[pick][kind];
  }
  return fatigue;
}
