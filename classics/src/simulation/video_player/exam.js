// Work in seconds, and skip the opening at the start and after every move.
/**
 * @param {string} video_len
 * @param {string} pos
 * @param {string} op_start
 * @param {string} op_end
 * @param {string[]} commands
 */
function solution(video_len, pos, op_start, op_end, commands) {
  const [end, openingStart, openingEnd] = [video_len, op_start, op_end].map(seconds);
  /** @param {number} time */
  const skipOpening = (time) => (openingStart <= time && time <= openingEnd ? openingEnd : time);

  let now = skipOpening(seconds(pos));
  for (const command of commands) {
    // Stop at the ends first, since an end may itself be in the opening.
    const moved = command === "next" ? Math.min(now + 10, end) : Math.max(now - 10, 0);
    now = skipOpening(moved);
  }
  return [Math.floor(now / 60), now % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {string} time */
function seconds(time) {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}
