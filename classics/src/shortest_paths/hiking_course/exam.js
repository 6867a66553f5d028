// Dijkstra's algorithm from all the gates at once, with max in place of +.
/**
 * @param {number} n
 * @param {number[][]} paths
 * @param {number[]} gates
 * @param {number[]} summits
 */
function solution(n, paths, gates, summits) {
  /** @type {number[][][]} */
  const waysOn = Array.from({ length: n + 1 }, () => []);
  for (const [i, j, time] of paths) {
    waysOn[i].push([j, time]);
    waysOn[j].push([i, time]);
  }
  for (const summit of summits) waysOn[summit] = []; // The way up ends here.

  const least = Array(n + 1).fill(Infinity);
  const heap = new Heap((a, b) => a[0] - b[0]);
  for (const gate of gates) {
    least[gate] = 0; // Nothing improves on 0, so no way passes a second gate.
    heap.push([0, gate]);
  }
  while (heap.size() > 0) {
    const [intensity, point] = heap.pop();
    // An easier way here may have been found after this one was pushed.
    if (intensity > least[point]) continue;
    for (const [other, time] of waysOn[point]) {
      const onward = Math.max(intensity, time);
      if (onward < least[other]) {
        least[other] = onward;
        heap.push([onward, other]);
      }
    }
  }

  summits.sort((a, b) => a - b); // So that the lowest number wins a tie.
  const best = summits.reduce((a, b) => (least[a] <= least[b] ? a : b));
  return [best, least[best]];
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
