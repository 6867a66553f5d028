// Give each pattern in turn a free user that fits, and collect the finished sets.
/**
 * @param {string[]} user_id
 * @param {string[]} banned_id
 */
function solution(user_id, banned_id) {
  const candidates = banned_id.map((pattern) =>
    [...user_id.keys()].filter((user) => fits(user_id[user], pattern)),
  );
  const sets = new Set();

  /**
   * `chosen` has one bit for each user, so the order of choosing leaves no trace.
   * @type {(index: number, chosen: number) => void}
   */
  const choose = (index, chosen) => {
    if (index === banned_id.length) {
      sets.add(chosen);
      return;
    }
    for (const user of candidates[index]) {
      if ((chosen & (1 << user)) === 0) choose(index + 1, chosen | (1 << user));
    }
  };

  choose(0, 0);
  return sets.size;
}

/**
 * @param {string} id
 * @param {string} pattern
 */
function fits(id, pattern) {
  if (id.length !== pattern.length) return false;
  return [...pattern].every((shown, i) => shown === "*" || shown === id[i]);
}
