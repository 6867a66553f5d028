// Count a square as one if it is all alike, and otherwise recurse on its quarters.
/** @param {number[][]} arr */
function solution(arr) {
  const counts = [0, 0];

  /** @type {(top: number, left: number, side: number) => boolean} */
  const isAllAlike = (top, left, side) => {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) {
        if (arr[y][x] !== arr[top][left]) return false;
      }
    }
    return true;
  };

  /** @type {(top: number, left: number, side: number) => void} */
  const compress = (top, left, side) => {
    // A single cell is always all alike, which ends the recursion.
    if (isAllAlike(top, left, side)) {
      counts[arr[top][left]]++;
      return;
    }
    const half = side / 2;
    compress(top, left, half);
    compress(top, left + half, half);
    compress(top + half, left, half);
    compress(top + half, left + half, half);
  };

  compress(0, 0, arr.length);
  return counts;
}
