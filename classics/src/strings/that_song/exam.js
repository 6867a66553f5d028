// Write each sharp as one small letter, and search the text of what was played.
/**
 * @param {string} m
 * @param {string[]} musicinfos
 */
function solution(m, musicinfos) {
  const melody = withoutSharps(m);
  let answer = "(None)";
  let longest = 0;
  for (const info of musicinfos) {
    const [start, end, title, score] = info.split(",");
    const minutes = minuteOf(end) - minuteOf(start);
    // `padEnd` repeats the notes, and cuts them off at that length.
    const played = "".padEnd(minutes, withoutSharps(score));
    // Only a longer song takes over, so the first of equals stays.
    if (minutes > longest && played.includes(melody)) {
      answer = title;
      longest = minutes;
    }
  }
  return answer;
}

/** @param {string} tune */
function withoutSharps(tune) {
  return tune.replace(/[A-G]#/g, (sharp) => sharp[0].toLowerCase());
}

/** @param {string} time */
function minuteOf(time) {
  return 60 * Number(time.slice(0, 2)) + Number(time.slice(3));
}
