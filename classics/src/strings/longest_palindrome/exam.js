// Grow outwards from each letter and each gap, while the two ends match.
/** @param {string} s */
function solution(s) {
  let longest = 0;
  for (let middle = 0; middle < s.length; middle++) {
    const odd = grownLength(s, middle, middle);
    const even = grownLength(s, middle, middle + 1);
    longest = Math.max(longest, odd, even);
  }
  return longest;
}

/**
 * @param {string} s
 * @param {number} left
 * @param {number} right
 */
function grownLength(s, left, right) {
  while (left >= 0 && right < s.length && s[left] === s[right]) {
    left--;
    right++;
  }
  return right - left - 1; // Both have gone one step too far.
}
