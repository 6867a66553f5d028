// Take one of each kind, until either the kinds or the picks run out.
/** @param {number[]} nums */
function solution(nums) {
  const kinds = new Set(nums); // A set keeps each kind once.
  return Math.min(kinds.size, nums.length / 2);
}
