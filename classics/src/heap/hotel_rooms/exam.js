// Take the guests as they arrive, and offer each the room that is ready first.
/** @param {string[][]} book_time */
function solution(book_time) {
  const bookings = book_time.map((booking) => booking.map(minutes));
  bookings.sort((a, b) => a[0] - b[0]);
  const readyAt = new MinHeap(); // One time for each room.
  for (const [start, end] of bookings) {
    if (readyAt.size() > 0 && readyAt.peek() <= start) readyAt.pop(); // Use this room again.
    readyAt.push(end + 10);
  }
  return readyAt.size();
}

/** @param {string} time */
function minutes(time) {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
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
