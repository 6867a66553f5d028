// Compare times as minutes after midnight, and find each weekday as a remainder.
/**
 * @param {number[]} schedules
 * @param {number[][]} timelogs
 * @param {number} startday
 */
function solution(schedules, timelogs, startday) {
  // With Monday as 0, the weekend is 5 and 6.
  const workingDays = [0, 1, 2, 3, 4, 5, 6].filter((day) => (startday - 1 + day) % 7 < 5);
  const winners = timelogs.filter((arrivals, i) => {
    const deadline = minutes(schedules[i]) + 10;
    return workingDays.every((day) => minutes(arrivals[day]) <= deadline);
  });
  return winners.length;
}

/** @param {number} time */
function minutes(time) {
  return Math.floor(time / 100) * 60 + (time % 100);
}
