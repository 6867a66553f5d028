// Keep each thumb as a row and a column, and compare the distances to the key.
/**
 * @param {number[]} numbers
 * @param {string} hand
 */
function solution(numbers, hand) {
  let left = [3, 0];
  let right = [3, 2];
  let thumbs = "";
  for (const number of numbers) {
    const key = number === 0 ? [3, 1] : [Math.floor((number - 1) / 3), (number - 1) % 3];
    let isLeft = key[1] === 0; // A side column has its own thumb.
    if (key[1] === 1) {
      const lead = steps(right, key) - steps(left, key);
      isLeft = lead === 0 ? hand === "left" : lead > 0;
    }
    if (isLeft) left = key;
    else right = key;
    thumbs += isLeft ? "L" : "R";
  }
  return thumbs;
}

/**
 * @param {number[]} thumb
 * @param {number[]} key
 */
function steps(thumb, key) {
  return Math.abs(thumb[0] - key[0]) + Math.abs(thumb[1] - key[1]);
}
