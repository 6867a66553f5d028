// Answers each line `NAME ARGUMENTS` of calls.txt with the `solution` of NAME.js.
const fs = require("fs");

const solutions = new Map();
const answers = [];
for (const call of fs.readFileSync("calls.txt", "utf8").trimEnd().split("\n")) {
  const name = call.slice(0, call.indexOf(" "));
  if (!solutions.has(name)) {
    const source = fs.readFileSync(`${name}.js`, "utf8");
    solutions.set(name, new Function(`${source}\nreturn solution;`)());
  }
  const answer = solutions.get(name)(...JSON.parse(call.slice(name.length)));
  answers.push(typeof answer === "bigint" ? `${answer}` : JSON.stringify(answer));
}
console.log(answers.join("\n"));
