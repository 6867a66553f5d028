// Count a car's minutes up to 23:59 when it comes, and take the rest back when it leaves.
/**
 * @param {number[]} fees
 * @param {string[]} records
 */
function solution(fees, records) {
  const [baseTime, baseFee, unitTime, unitFee] = fees;
  const parked = new Map();
  for (const record of records) {
    const [hour, minute, car, way] = record.split(/[: ]/);
    const restOfDay = 23 * 60 + 59 - (Number(hour) * 60 + Number(minute));
    parked.set(car, (parked.get(car) ?? 0) + (way === "IN" ? restOfDay : -restOfDay));
  }
  // All numbers have four digits, so sorting them as text is right.
  return [...parked.keys()].sort().map((car) => {
    const beyondBase = Math.max(0, parked.get(car) - baseTime);
    return baseFee + Math.ceil(beyondBase / unitTime) * unitFee;
  });
}
