// The side belt is a stack: push boxes until the wanted one has come, then it must be on top.
/** @param {number[]} order */
function solution(order) {
  const sideBelt = [];
  let arriving = 1;
  let loaded = 0;
  for (const wanted of order) {
    // Even a box that could go straight to the truck is pushed, and popped at once.
    while (arriving <= wanted) sideBelt.push(arriving++);
    if (sideBelt.pop() !== wanted) break;
    loaded++;
  }
  return loaded;
}
