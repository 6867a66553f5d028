// Each edge of the drag lies against the outermost file on its side.
/** @param {string[]} wallpaper */
function solution(wallpaper) {
  // Each edge starts at the opposite side, so that the first file sets all four.
  let [top, left, bottom, right] = [wallpaper.length, wallpaper[0].length, 0, 0];
  for (let y = 0; y < wallpaper.length; y++) {
    for (let x = 0; x < wallpaper[y].length; x++) {
      if (wallpaper[y][x] === "#") {
        top = Math.min(top, y);
        left = Math.min(left, x);
        // A square ends one line after it starts.
        bottom = Math.max(bottom, y + 1);
        right = Math.max(right, x + 1);
      }
    }
  }
  return [top, left, bottom, right];
}
