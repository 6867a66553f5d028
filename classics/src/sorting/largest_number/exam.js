// Sort the numbers as text, with a before b if a + b is larger than b + a.
/** @param {number[]} numbers */
function solution(numbers) {
  const texts = numbers.map(String);
  // A negative result puts a first. Here + joins the texts.
  texts.sort((a, b) => Number(b + a) - Number(a + b));
  // If even the first is 0, all are.
  return texts[0] === "0" ? "0" : texts.join("");
}
