// Drop the free skills from each tree. What is left must be a prefix of `skill`.
/**
 * @param {string} skill
 * @param {string[]} skill_trees
 */
function solution(skill, skill_trees) {
  return skill_trees.filter((tree) => {
    const ordered = [...tree].filter((learnt) => skill.includes(learnt)).join("");
    return skill.startsWith(ordered); // Also true if nothing is left.
  }).length;
}
