// Put each number into two heaps. Deleting marks it, and a heap drops marked ones at its top.
/** @param {string[]} operations */
function solution(operations) {
  // Each holds [number, index of its insertion].
  const smallest = new Heap((a, b) => a[0] - b[0]);
  const largest = new Heap((a, b) => b[0] - a[0]);
  const isGone = operations.map(() => false);

  // Pops what was deleted through the other heap, until the top is really there.
  /** @param {Heap} heap */
  function dropGone(heap) {
    while (heap.size() > 0 && isGone[heap.peek()[1]]) heap.pop();
  }

  operations.forEach((operation, index) => {
    if (operation[0] === "I") {
      const entry = [Number(operation.slice(2)), index];
      smallest.push(entry);
      largest.push(entry);
    } else {
      const heap = operation === "D 1" ? largest : smallest;
      dropGone(heap);
      if (heap.size() > 0) isGone[heap.pop()[1]] = true;
    }
  });
  dropGone(largest);
  dropGone(smallest);
  return largest.size() === 0 ? [0, 0] : [largest.peek()[0], smallest.peek()[0]];
}

// items[i] never comes after its children, items[2 * i + 1] and items[2 * i + 2].
class Heap {
  /** @param {(a: number[], b: number[]) => number} compare As for `sort`: the first is on top. */
  constructor(compare) {
    this.compare = compare;
    /** @type {number[][]} */
    this.items = [];
  }

  size() {
    return this.items.length;
  }

  peek() {
    return this.items[0];
  }

  /** @param {number[]} item */
  push(item) {
    const items = this.items;
    // The new item starts at the end, and rises to its place.
    let i = items.push(item) - 1;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (this.compare(items[i], items[parent]) >= 0) break;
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
      if (child + 1 < items.length && this.compare(items[child + 1], items[child]) < 0) child++;
      if (this.compare(items[child], items[i]) >= 0) break;
      [items[i], items[child]] = [items[child], items[i]];
      i = child;
    }
    return top;
  }
}
