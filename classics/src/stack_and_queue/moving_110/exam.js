// Cut out every 110 with a stack, and put them all back after the last 0.
/** @param {string[]} s */
function solution(s) {
  return s.map(rearranged);
}

/** @param {string} digits */
function rearranged(digits) {
  /** @type {string[]} */
  const stack = [];
  let cuts = 0;
  for (const digit of digits) {
    const size = stack.length;
    if (digit === "0" && size >= 2 && stack[size - 1] === "1" && stack[size - 2] === "1") {
      stack.pop();
      stack.pop();
      cuts++;
    } else {
      stack.push(digit);
    }
  }
  const rest = stack.join("");
  const place = rest.lastIndexOf("0") + 1; // With no 0, this is the front.
  return rest.slice(0, place) + "110".repeat(cuts) + rest.slice(place);
}
