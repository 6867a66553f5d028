// Count the laps that the second hand has gained on each other hand since midnight.
const HOUR = 3600;
const HALF_DAY = 12 * HOUR;

/**
 * @param {number} h1
 * @param {number} m1
 * @param {number} s1
 * @param {number} h2
 * @param {number} m2
 * @param {number} s2
 */
function solution(h1, m1, s1, h2, m2, s2) {
  const start = h1 * HOUR + m1 * 60 + s1;
  const end = h2 * HOUR + m2 * 60 + s2;
  // An alarm falls on a whole second only on the hour.
  const atStart = start % HOUR === 0 ? 1 : 0;
  return alarmsBy(end) - alarmsBy(start) + atStart;
}

/** @param {number} time */
function alarmsBy(time) {
  const onMinuteHand = Math.floor((time * 59) / HOUR);
  const onHourHand = Math.floor((time * 719) / HALF_DAY);
  // At noon the two make only one alarm.
  return onMinuteHand + onHourHand - Math.floor(time / HALF_DAY);
}
