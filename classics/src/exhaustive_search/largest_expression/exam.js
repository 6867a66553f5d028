// For each ranking, split the text at the weakest operator and evaluate the pieces alike.
const RANKINGS = ["+-*", "+*-", "-+*", "-*+", "*+-", "*-+"]; // The weakest comes first.

/** @param {string} expression */
function solution(expression) {
  return Math.max(...RANKINGS.map((ranking) => Math.abs(evaluate(expression, ranking))));
}

/**
 * @param {string} expression
 * @param {string} ranking
 * @returns {number}
 */
function evaluate(expression, ranking) {
  if (ranking === "") return Number(expression); // No operator is left in it.
  const weakest = ranking[0];
  const values = expression.split(weakest).map((piece) => evaluate(piece, ranking.slice(1)));
  return values.reduce((left, right) => {
    if (weakest === "+") return left + right;
    return weakest === "-" ? left - right : left * right;
  });
}
