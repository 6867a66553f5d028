// Turn every date into a number of days, so that adding months needs no carry.
/**
 * @param {string} today
 * @param {string[]} terms
 * @param {string[]} privacies
 */
function solution(today, terms, privacies) {
  const daysKept = new Map();
  for (const term of terms) {
    const [kind, months] = term.split(" ");
    daysKept.set(kind, 28 * Number(months));
  }
  const now = days(today);
  const expired = [];
  for (const [index, record] of privacies.entries()) {
    const [date, kind] = record.split(" ");
    // The sum is the first day on which the record may no longer be kept.
    if (days(date) + daysKept.get(kind) <= now) expired.push(index + 1);
  }
  return expired;
}

/** @param {string} date */
function days(date) {
  const [year, month, day] = date.split(".").map(Number);
  return (year * 12 + month) * 28 + day;
}
