// Check each rotation with a stack of the closing brackets that must still come.
/** @param {string} s */
function solution(s) {
  let balanced = 0;
  for (let x = 0; x < s.length; x++) {
    if (isBalanced(s.slice(x) + s.slice(0, x))) balanced++;
  }
  return balanced;
}

/** @param {string} brackets */
function isBalanced(brackets) {
  const due = [];
  for (const bracket of brackets) {
    if (bracket === "(") due.push(")");
    else if (bracket === "[") due.push("]");
    else if (bracket === "{") due.push("}");
    else if (due.pop() !== bracket) return false; // An empty stack gives undefined.
  }
  return due.length === 0;
}
