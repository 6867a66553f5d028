// Mark each student's repeating pattern, and then pick all who have the best score.
const PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

/** @param {number[]} answers */
function solution(answers) {
  // The remainder makes each pattern start over at its own length.
  const scores = PATTERNS.map(
    (pattern) => answers.filter((answer, i) => answer === pattern[i % pattern.length]).length,
  );
  const best = Math.max(...scores);
  return [1, 2, 3].filter((student) => scores[student - 1] === best);
}
