// Drop the free skills from each tree. What is left must be a prefix of `skill`.
class Solution {
    public int solution(String skill, String[] skill_trees) {
        int possible = 0;
        for (String tree : skill_trees) {
            // "[^CBD]" matches any letter but C, B and D.
            String ordered = tree.replaceAll("[^" + skill + "]", "");
            if (skill.startsWith(ordered)) {
                possible++;
            }
        }
        return possible;
    }
}
