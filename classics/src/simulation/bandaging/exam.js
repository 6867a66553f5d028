// Work out all the healing between two attacks at once.
/**
 * @param {number[]} bandage
 * @param {number} health
 * @param {number[][]} attacks
 */
function solution(bandage, health, attacks) {
  const [castingTime, perSecond, bonus] = bandage;
  let left = health;
  let lastAttack = 0;
  for (const [second, damage] of attacks) {
    const quiet = second - lastAttack - 1; // The second of an attack heals nothing.
    const healing = quiet * perSecond + Math.floor(quiet / castingTime) * bonus;
    left = Math.min(health, left + healing) - damage;
    if (left <= 0) return -1;
    lastAttack = second;
  }
  return left;
}
