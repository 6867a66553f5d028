// Keep the cache as a queue, from the longest unused city to the latest.
/**
 * @param {number} cacheSize
 * @param {string[]} cities
 */
function solution(cacheSize, cities) {
  /** @type {string[]} */
  const cache = [];
  let time = 0;
  for (const city of cities) {
    const name = city.toLowerCase();
    const place = cache.indexOf(name);
    if (place >= 0) {
      cache.splice(place, 1);
      time += 1;
    } else {
      time += 5;
    }
    // Add first and drop afterwards, so that size 0 is no special case.
    cache.push(name);
    if (cache.length > cacheSize) cache.shift(); // It moves at most 30 names.
  }
  return time;
}
