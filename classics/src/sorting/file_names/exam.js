// Give each file the key (head in lower case, number), and use a stable sort.
/** @param {string[]} files */
function solution(files) {
  const names = files.map((whole) => {
    const start = whole.search(/\d/);
    const head = whole.slice(0, start).toLowerCase();
    const number = parseInt(whole.slice(start, start + 5), 10); // It stops at a non-digit.
    return { whole, head, number };
  });
  // The sort is stable, so files with equal keys keep their order.
  names.sort((a, b) => {
    if (a.head !== b.head) return a.head < b.head ? -1 : 1;
    return a.number - b.number;
  });
  return names.map(({ whole }) => whole);
}
