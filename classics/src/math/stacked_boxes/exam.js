// Count the full layers from num upwards, and see whether the top one reaches its column.
/**
 * @param {number} n
 * @param {number} w
 * @param {number} num
 */
function solution(n, w, num) {
  const layersBelowTop = Math.floor((n - 1) / w) - Math.floor((num - 1) / w);
  // A box's turn is how many boxes of its layer were put down before it.
  const turn = (num - 1) % w;
  const lastTurn = (n - 1) % w;
  // Layers that are an odd distance apart run opposite ways.
  const turnOnTop = layersBelowTop % 2 === 0 ? turn : w - 1 - turn;
  return layersBelowTop + (turnOnTop <= lastTurn ? 1 : 0);
}
