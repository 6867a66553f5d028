// Win each ring by one arrow or give it up, and put the spare arrows on the 0 ring.
/** @typedef {{lead: number, hits: number[]}} Plan The hits are in the order of `info`. */

/**
 * @param {number} n
 * @param {number[]} info
 */
function solution(n, info) {
  /**
   * The best use of the arrows on the rings that are worth `points` or less.
   * @type {(points: number, arrows: number) => Plan}
   */
  const bestPlan = (points, arrows) => {
    if (points === 0) return { lead: 0, hits: [...Array(10).fill(0), arrows] };
    const ring = 10 - points;
    const givenUp = bestPlan(points - 1, arrows);
    if (info[ring] > 0) givenUp.lead -= points;
    const needed = info[ring] + 1;
    if (arrows < needed) return givenUp;
    const won = bestPlan(points - 1, arrows - needed);
    won.lead += points;
    won.hits[ring] = needed;
    return better(won, givenUp);
  };

  const plan = bestPlan(10, n);
  return plan.lead > 0 ? plan.hits : [-1];
}

/**
 * @param {Plan} a
 * @param {Plan} b
 */
function better(a, b) {
  if (a.lead !== b.lead) return a.lead > b.lead ? a : b;
  // The lowest ring on which they differ settles a tie.
  let ring = 10;
  while (ring > 0 && a.hits[ring] === b.hits[ring]) ring--;
  return a.hits[ring] > b.hits[ring] ? a : b;
}
