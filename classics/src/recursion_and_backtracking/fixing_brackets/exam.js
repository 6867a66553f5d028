// Cut off u where the brackets first balance, and recurse on v.
/**
 * @param {string} p
 * @returns {string}
 */
function solution(p) {
  if (p === "") return "";
  let balance = 0;
  let length = 0;
  do {
    balance += p[length] === "(" ? 1 : -1;
    length++;
  } while (balance !== 0);
  const u = p.slice(0, length);
  const v = p.slice(length);
  // Inside u the balance keeps its sign, so the first bracket tells if u pairs up.
  if (u[0] === "(") return u + solution(v);
  const turned = [...u.slice(1, -1)].map((bracket) => (bracket === "(" ? ")" : "("));
  return "(" + solution(v) + ")" + turned.join("");
}
