// Take sounds off the front of each word, remembering the last one.
const SOUNDS = ["aya", "ye", "woo", "ma"];

/** @param {string[]} babbling */
function solution(babbling) {
  return babbling.filter(canSay).length;
}

/** @param {string} word */
function canSay(word) {
  let last = "";
  let place = 0;
  while (place < word.length) {
    // The sounds start with different letters, so at most one fits.
    const sound = SOUNDS.find((candidate) => word.startsWith(candidate, place));
    if (sound === undefined || sound === last) return false;
    place += sound.length;
    last = sound;
  }
  return true;
}
