// Sort, and send the heaviest off with the lightest whenever the two fit.
/**
 * @param {number[]} people
 * @param {number} limit
 */
function solution(people, limit) {
  people.sort((a, b) => a - b); // Without a comparator, 100 would come before 40.
  let lightest = 0;
  let boats = 0;
  // The heaviest leaves with every boat, with a partner or without.
  for (let heaviest = people.length - 1; lightest <= heaviest; heaviest--) {
    if (people[lightest] + people[heaviest] <= limit) lightest++;
    boats++;
  }
  return boats;
}
