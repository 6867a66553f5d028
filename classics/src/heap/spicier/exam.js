// Keep the dishes in a min-heap, which gives up the two mildest without sorting the rest.
/**
 * @param {number[]} scoville
 * @param {number} K
 */
function solution(scoville, K) {
  const dishes = new MinHeap();
  for (const dish of scoville) dishes.push(dish);
  let mixes = 0;
  while (dishes.peek() < K) {
    if (dishes.size() === 1) return -1;
    const mildest = dishes.pop();
    const second = dishes.pop();
    dishes.push(mildest + 2 * second);
    mixes++;
  }
  return mixes;
}

// items[i] is never greater than its children, items[2 * i + 1] and items[2 * i + 2].
class MinHeap {
  constructor() {
    /** @type {number[]} */
    this.items = [];
  }

  size() {
    return this.items.length;
  }

  peek() {
    return this.items[0];
  }

  /** @param {number} item */
  push(item) {
    const items = this.items;
    // The new item starts at the end, and rises to its place.
    let i = items.push(item) - 1;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (items[i] >= items[parent]) break;
      [items[i], items[parent]] = [items[parent], items[i]];
      i = parent;
    }
  }

  pop() {
    const items = this.items;
    const top = items[0];
    // The last item fills the gap at the top, and sinks to its place.
    items[0] = items[items.length - 1];
    items.pop();
    let i = 0;
    while (2 * i + 1 < items.length) {
      let child = 2 * i + 1;
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (items[child] >= items[i]) break;
      [items[i], items[child]] = [items[child], items[i]];
      i = child;
    }
    return top;
  }
}
