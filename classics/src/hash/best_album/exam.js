// Gather the songs by genre, then sort the genres and each genre's songs.
/**
 * @param {string[]} genres
 * @param {number[]} plays
 */
function solution(genres, plays) {
  /** @type {Map<string, {total: number, songs: number[]}>} */
  const groups = new Map();
  genres.forEach((genre, song) => {
    const group = groups.get(genre) ?? { total: 0, songs: [] };
    group.total += plays[song];
    group.songs.push(song);
    groups.set(genre, group);
  });
  const ranking = [...groups.values()].sort((a, b) => b.total - a.total);
  // The sort is stable, so songs that tie stay in order of their numbers.
  return ranking.flatMap(({ songs }) => songs.sort((a, b) => plays[b] - plays[a]).slice(0, 2));
}
