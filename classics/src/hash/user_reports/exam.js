// Collect each user's reporters in a set. If there are k or more, each gets a mail.
/**
 * @param {string[]} id_list
 * @param {string[]} report
 * @param {number} k
 */
function solution(id_list, report, k) {
  const reporters = new Map();
  for (const user of id_list) reporters.set(user, new Set());
  for (const line of report) {
    const [reporter, reported] = line.split(" ");
    reporters.get(reported).add(reporter); // A repeated report adds nothing.
  }
  const mails = new Map();
  for (const users of reporters.values()) {
    if (users.size < k) continue;
    for (const reporter of users) {
      mails.set(reporter, (mails.get(reporter) ?? 0) + 1);
    }
  }
  return id_list.map((user) => mails.get(user) ?? 0);
}
