// Find each id's last nickname, and only then write the messages.

// The Korean endings from the statement, escaped so that any file encoding will do.
const ENTERED = "\ub2d8\uc774 \ub4e4\uc5b4\uc654\uc2b5\ub2c8\ub2e4.";
const LEFT = "\ub2d8\uc774 \ub098\uac14\uc2b5\ub2c8\ub2e4.";

/** @param {string[]} record */
function solution(record) {
  const nicknames = new Map();
  const events = [];
  for (const line of record) {
    const [action, user, nickname] = line.split(" ");
    // A later nickname replaces an earlier one.
    if (action !== "Leave") nicknames.set(user, nickname);
    if (action !== "Change") events.push([user, action === "Enter" ? ENTERED : LEFT]);
  }
  return events.map(([user, ending]) => nicknames.get(user) + ending);
}
