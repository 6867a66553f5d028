// Always take the first flight, and write the journey backwards from each dead end.
/** @param {string[][]} tickets */
function solution(tickets) {
  /** @type {Map<string, string[]>} */
  const flights = new Map();
  for (const [from, to] of tickets) {
    const destinations = flights.get(from) ?? [];
    destinations.push(to);
    flights.set(from, destinations);
  }
  // Backwards, so that `pop` gives the first.
  for (const destinations of flights.values()) destinations.sort().reverse();

  const journey = [];
  const trail = ["ICN"];
  while (trail.length > 0) {
    const next = flights.get(trail[trail.length - 1])?.pop();
    if (next !== undefined) {
      trail.push(next);
    } else {
      // With no flight left, it is the end of what remains to be planned.
      journey.push(trail.pop());
    }
  }
  return journey.reverse();
}
