// Keep a map from name to place beside the list from place to name.
/**
 * @param {string[]} players
 * @param {string[]} callings
 */
function solution(players, callings) {
  const places = new Map();
  players.forEach((name, place) => places.set(name, place));
  for (const name of callings) {
    const place = places.get(name);
    const passed = players[place - 1];
    // Both runners move, in the array and in the map.
    players[place - 1] = name;
    players[place] = passed;
    places.set(name, place - 1);
    places.set(passed, place);
  }
  return players;
}
