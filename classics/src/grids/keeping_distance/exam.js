// A room is unsafe if some open square has two people on it or next to it.
/** @param {string[][]} places */
function solution(places) {
  return places.map((room) => (isSafe(room) ? 1 : 0));
}

/** @param {string[]} room */
function isSafe(room) {
  // The square itself counts too, which finds two people side by side.
  const near = [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]];
  for (let y = 0; y < 5; y++) {
    for (let x = 0; x < 5; x++) {
      if (room[y][x] === "X") continue;
      // Outside the room, the lookup gives `undefined`.
      const people = near.filter(([down, right]) => room[y + down]?.[x + right] === "P");
      if (people.length >= 2) return false;
    }
  }
  return true;
}
