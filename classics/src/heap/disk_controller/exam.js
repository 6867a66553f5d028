// Let the jobs arrive in order of request, into a heap that has the shortest on top.
/** @param {number[][]} jobs */
function solution(jobs) {
  jobs.sort((a, b) => a[0] - b[0]);
  // The shortest first, and of equals the one that was requested first.
  const waiting = new Heap((a, b) => a[1] - b[1] || a[0] - b[0]);
  let next = 0;
  let now = 0;
  let total = 0;
  while (next < jobs.length || waiting.size() > 0) {
    while (next < jobs.length && jobs[next][0] <= now) waiting.push(jobs[next++]);
    if (waiting.size() === 0) {
      now = jobs[next][0]; // The disk rests until the next request.
    } else {
      const [request, length] = waiting.pop();
      now += length;
      total += now - request;
    }
  }
  return Math.floor(total / jobs.length);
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
