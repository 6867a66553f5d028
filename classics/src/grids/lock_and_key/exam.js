// Try the key in all four turns at every offset, and count the holes that it fills.
/**
 * @param {number[][]} key
 * @param {number[][]} lock
 */
function solution(key, lock) {
  const holes = lock.flat().filter((square) => square === 0).length;
  for (let turn = 0; turn < 4; turn++) {
    // At the first offset the key is clear of the lock, which suits one without holes.
    for (let top = -key.length; top < lock.length; top++) {
      for (let left = -key.length; left < lock.length; left++) {
        if (filled(key, lock, top, left) === holes) return true;
      }
    }
    // Each column, read from the bottom up, becomes a row.
    key = key.map((_, x) => key.map((row) => row[x]).reverse());
  }
  return false;
}

/**
 * The holes that the key fills with its corner there, or -1 if bumps meet.
 * @param {number[][]} key
 * @param {number[][]} lock
 * @param {number} top
 * @param {number} left
 */
function filled(key, lock, top, left) {
  let holes = 0;
  for (let y = Math.max(top, 0); y < Math.min(top + key.length, lock.length); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + key.length, lock.length); x++) {
      if (key[y - top][x - left] === 1) {
        if (lock[y][x] === 1) return -1;
        holes++;
      }
    }
  }
  return holes;
}
