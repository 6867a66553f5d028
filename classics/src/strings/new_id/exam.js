// Do the steps in the order given, since each can make work for the next.
/** @param {string} new_id */
function solution(new_id) {
  const cleaned = new_id
    .toLowerCase()
    .replace(/[^a-z0-9_.-]/g, "") // The hyphen is last, so it is no range.
    .replace(/\.+/g, ".")
    .replace(/^\.|\.$/g, "");
  // Cutting can leave a dot at the end again.
  const id = (cleaned || "a").slice(0, 15).replace(/\.$/, "");
  return id.padEnd(3, id[id.length - 1]);
}
