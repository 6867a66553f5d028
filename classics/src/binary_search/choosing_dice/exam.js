// List each side's sums apart, and count by binary search those that each of mine beats.
/** @param {number[][]} dice */
function solution(dice) {
  const numbers = dice.map((_, i) => i + 1);
  let mostWins = -1;
  let best = numbers;
  // A choice has a bit for each die that I take.
  for (let choice = 0; choice < 1 << dice.length; choice++) {
    const mine = numbers.filter((number) => (choice >> (number - 1)) & 1);
    if (mine.length !== dice.length / 2) continue;
    const theirSums = allSums(dice.filter((_, i) => !mine.includes(i + 1)));
    theirSums.sort((a, b) => a - b);
    let wins = 0;
    for (const sum of allSums(mine.map((number) => dice[number - 1]))) {
      wins += countBelow(theirSums, sum);
    }
    if (wins > mostWins) [mostWins, best] = [wins, mine];
  }
  return best;
}

/**
 * One sum for each roll, so a likelier sum is there more often.
 * @param {number[][]} dice
 */
function allSums(dice) {
  let sums = [0];
  for (const die of dice) {
    const next = [];
    for (const sum of sums) {
      for (const face of die) next.push(sum + face);
    }
    sums = next;
  }
  return sums;
}

/**
 * @param {number[]} sorted
 * @param {number} sum
 */
function countBelow(sorted, sum) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < sum) low = middle + 1;
    else high = middle;
  }
  return low;
}
