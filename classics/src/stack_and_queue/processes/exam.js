// Follow the rules with a queue of indices, since priorities repeat and indices do not.
/**
 * @param {number[]} priorities
 * @param {number} location
 */
function solution(priorities, location) {
  const queue = [...priorities.keys()];
  let turn = 0;
  while (true) {
    const front = queue[0];
    queue.shift(); // Cheap enough, as the queue holds at most 100.
    if (queue.some((other) => priorities[other] > priorities[front])) {
      queue.push(front);
      continue;
    }
    turn++; // Only a process that is run takes a turn.
    if (front === location) return turn;
  }
}
