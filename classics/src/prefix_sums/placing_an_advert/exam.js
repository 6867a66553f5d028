// Mark where viewers come and go, and take the prefix sum of that twice.
/**
 * @param {string} play_time
 * @param {string} adv_time
 * @param {string[]} logs
 */
function solution(play_time, adv_time, logs) {
  const video = seconds(play_time);
  const advert = seconds(adv_time);
  const changes = new Int32Array(video + 1);
  for (const log of logs) {
    changes[seconds(log.slice(0, 8))]++;
    changes[seconds(log.slice(9))]--; // The second that begins here is not watched.
  }
  const watchedBefore = new Float64Array(video + 1); // These reach about 10^11.
  let viewers = 0;
  for (let second = 0; second < video; second++) {
    viewers += changes[second];
    watchedBefore[second + 1] = watchedBefore[second] + viewers;
  }

  let best = 0;
  let most = 0;
  for (let start = 0; start + advert <= video; start++) {
    const watched = watchedBefore[start + advert] - watchedBefore[start];
    // On a tie, the earlier start stays.
    if (watched > most) {
      most = watched;
      best = start;
    }
  }
  const parts = [Math.floor(best / 3600), Math.floor(best / 60) % 60, best % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {string} time */
function seconds(time) {
  return Number(time.slice(0, 2)) * 3600 + Number(time.slice(3, 5)) * 60 + Number(time.slice(6));
}
