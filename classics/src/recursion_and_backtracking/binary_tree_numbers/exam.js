// Pad the digits to a full tree, and check the two halves on either side of the root.
/** @param {number[]} numbers */
function solution(numbers) {
  return numbers.map((number) => {
    const digits = number.toString(2); // Bit operators would cut it to 32 bits.
    let nodes = 1;
    while (nodes < digits.length) nodes = 2 * nodes + 1;
    return isSubtree(digits.padStart(nodes, "0")) ? 1 : 0;
  });
}

/**
 * @param {string} digits
 * @returns {boolean}
 */
function isSubtree(digits) {
  if (digits.length === 1) return true;
  const root = (digits.length - 1) / 2;
  if (digits[root] === "0") return !digits.includes("1"); // Below a dummy there are only dummies.
  return isSubtree(digits.slice(0, root)) && isSubtree(digits.slice(root + 1));
}
