// Work out each feature's days: one that takes longer than all before it starts a release.
/**
 * @param {number[]} progresses
 * @param {number[]} speeds
 */
function solution(progresses, speeds) {
  const releases = [];
  let releaseDay = 0;
  for (let i = 0; i < progresses.length; i++) {
    const days = Math.ceil((100 - progresses[i]) / speeds[i]);
    if (days > releaseDay) {
      releaseDay = days;
      releases.push(0);
    }
    releases[releases.length - 1]++; // The feature joins the latest release.
  }
  return releases;
}
