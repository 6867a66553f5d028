// Binary search for the last friend who does not find k stones in a row gone.
/**
 * @param {number[]} stones
 * @param {number} k
 */
function solution(stones, k) {
  /** @param {number} friend */
  function getsAcross(friend) {
    let goneInARow = 0;
    for (const stone of stones) {
      // The earlier friends have used up every stone that began below this number.
      goneInARow = stone < friend ? goneInARow + 1 : 0;
      if (goneInARow === k) return false;
    }
    return true;
  }

  let across = 1;
  // `Math.max(...stones)` would overflow the stack with 200,000 arguments.
  let stuck = stones.reduce((a, b) => Math.max(a, b)) + 1;
  while (stuck - across > 1) {
    const friend = Math.floor((across + stuck) / 2);
    if (getsAcross(friend)) across = friend;
    else stuck = friend;
  }
  return across;
}
