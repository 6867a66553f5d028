// Find each id's last nickname, and only then write the messages.

const ENTERED = "님이 들어왔습니다.";
const LEFT = "님이 나갔습니다.";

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
