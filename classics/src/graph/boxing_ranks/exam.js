// Floyd-Warshall: fill in every implied result, and see who is compared with everyone.
/**
 * @param {number} n
 * @param {number[][]} results
 */
function solution(n, results) {
  const beats = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(false));
  for (const [winner, loser] of results) beats[winner][loser] = true;

  // The boxer in the middle must be the outer loop.
  for (let middle = 1; middle <= n; middle++) {
    for (let winner = 1; winner <= n; winner++) {
      for (let loser = 1; loser <= n; loser++) {
        if (beats[winner][middle] && beats[middle][loser]) beats[winner][loser] = true;
      }
    }
  }

  let ranked = 0;
  for (let boxer = 1; boxer <= n; boxer++) {
    let known = 0;
    for (let other = 1; other <= n; other++) {
      if (beats[boxer][other] || beats[other][boxer]) known++;
    }
    if (known === n - 1) ranked++;
  }
  return ranked;
}
