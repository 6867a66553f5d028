// Queue each truck with the second in which it leaves, and skip the seconds of waiting.
/**
 * @param {number} bridge_length
 * @param {number} weight
 * @param {number[]} truck_weights
 */
function solution(bridge_length, weight, truck_weights) {
  /** @type {number[]} */
  const leavesAt = [];
  let front = 0; // The queue is the trucks from this index on, so no `shift` is needed.
  let second = 0;
  let load = 0;
  for (const truck of truck_weights) {
    second++;
    while (load + truck > weight) {
      load -= truck_weights[front];
      // It may have left long ago, and the clock must not go back.
      second = Math.max(second, leavesAt[front]);
      front++;
    }
    leavesAt.push(second + bridge_length);
    load += truck;
  }
  return second + bridge_length;
}
