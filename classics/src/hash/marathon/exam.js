// Count each name, and find the one that started more often than it finished.
/**
 * @param {string[]} participant
 * @param {string[]} completion
 */
function solution(participant, completion) {
  const finishers = new Map();
  for (const name of completion) {
    finishers.set(name, (finishers.get(name) ?? 0) + 1);
  }
  // Each starter uses up one finisher of the same name.
  for (const name of participant) {
    const left = finishers.get(name) ?? 0;
    if (left === 0) return name;
    finishers.set(name, left - 1);
  }
  return ""; // Never reached: there is one finisher too few.
}
