// Go from the best attitude down, and drop whoever is below the best peer score so far.
/** @param {number[][]} scores */
function solution(scores) {
  const wanho = scores[0];
  // Equal attitudes rise in peer score, so that they do not rule each other out.
  scores.sort((a, b) => b[0] - a[0] || a[1] - b[1]);
  let bestPeer = 0;
  let rank = 1;
  for (const score of scores) {
    if (score[1] >= bestPeer) {
      bestPeer = score[1];
      if (score[0] + score[1] > wanho[0] + wanho[1]) rank++;
    } else if (score === wanho) {
      return -1;
    }
  }
  return rank;
}
