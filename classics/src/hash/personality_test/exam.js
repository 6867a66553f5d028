// Add up the points of each letter, and compare the two letters of each pair.
/**
 * @param {string[]} survey
 * @param {number[]} choices
 */
function solution(survey, choices) {
  /** @type {Record<string, number>} */
  const points = { R: 0, T: 0, C: 0, F: 0, J: 0, M: 0, A: 0, N: 0 };
  choices.forEach((choice, i) => {
    const letter = survey[i][choice < 4 ? 0 : 1];
    points[letter] += Math.abs(choice - 4);
  });
  // Each pair is in alphabetical order, so a tie goes to its first letter.
  return ["RT", "CF", "JM", "AN"]
    .map(([first, second]) => (points[first] >= points[second] ? first : second))
    .join("");
}
