// Add shelves at the right of a run, and drop a gem at its left while the run has another.
/** @param {string[]} gems */
function solution(gems) {
  const allKinds = new Set(gems).size;
  // No count ever falls to 0, so the map's size is the number of kinds in the run.
  const inRun = new Map();
  let best = [1, gems.length];
  let first = 0;
  gems.forEach((gem, last) => {
    inRun.set(gem, (inRun.get(gem) ?? 0) + 1);
    while (inRun.get(gems[first]) > 1) {
      inRun.set(gems[first], inRun.get(gems[first]) - 1);
      first++;
    }
    if (inRun.size === allKinds && last - first < best[1] - best[0]) best = [first + 1, last + 1];
  });
  return best;
}
