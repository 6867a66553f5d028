// Calls a learner's JavaScript function. The protocol is in docs/drivers.md.
"use strict";

// A learner's code can overwrite any global or prototype. So what is needed after
// the file has loaded is taken here, and loops go by index.
const fs = require("node:fs");
const { existsSync, openSync, readFileSync, writeSync } = fs;
const { resolve } = require("node:path");
const { Writable } = require("node:stream");
const { inspect, types } = require("node:util");
const { compileFunction } = require("node:vm");
const { parse, stringify } = JSON;
const { isArray } = Array;
const { isFinite, isInteger, isSafeInteger } = Number;
const { isTypedArray } = types;
const { keys } = Object;
const { apply, deleteProperty } = Reflect;
const { wait } = Atomics;
const { cpuUsage, exit } = process;
const now = process.hrtime.bigint;

const SOURCE = "learner_file.js";
const { STUDY_FUNCTION: FUNCTION, STUDY_MODE: MODE } = process.env;
const CALLS = resolve("calls-");
const REPLIES = openSync("replies", "a");
const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/** @type {(word: string, text?: string) => void} */
const say = (word, text = "") => void writeSync(REPLIES, `!${word} ${stringify(text)}\n`);

/**
 * Ends with Node's own message, less the frames that are not the learner's.
 * @param {string} word
 * @param {unknown} error
 * @returns {never}
 */
function fail(word, error) {
  const lines = inspect(error).split("\n");
  say(word, lines.filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE)).join("\n"));
  return exit(1);
}

/** @type {(stream: number, text: string | Buffer) => void} */
function print(stream, text) {
  try {
    fs.writeFileSync(stream, text);
  } catch {
    // The learner may close either stream.
  }
}

/** Writes prints at once. Node would queue what a full pipe cannot take, and a crash would lose it. */
function routePrints() {
  const write = (/** @type {Buffer} */ chunk, /** @type {string} */ _, /** @type {() => void} */ done) => {
    if (MODE === "capture") print(1, chunk);
    done();
  };
  const [stdout, stderr] = [1, 2].map(() => ({ value: new Writable({ write }) }));
  Object.defineProperties(process, { stdout, stderr });
  // Formatting a million unread lines would take longer than the calls.
  if (MODE !== "capture") console.log = console.error = console.table = () => {};
}

/** Compiles as Node would: inside a module's function. @param {string} text */
function compile(text) {
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  return compileFunction(text, names, { filename: SOURCE });
}

/** @param {string} text */
function compiles(text) {
  try {
    return Boolean(compile(text));
  } catch {
    return false;
  }
}

/**
 * How many top-level definitions the function has. A real one clashes with a
 * `let` of its name, and one in a comment, a string or a function does not.
 * @param {string} source
 */
function countDefinitions(source) {
  const definition = new RegExp(`\\b(function|var)\\s+${FUNCTION}\\b`, "g");
  const isReal = (/** @type {RegExpMatchArray} */ { index }) => {
    const renamed = source.replace(definition, (text, _, at) => (at === index ? `${text}$` : text));
    return !compiles(`let ${FUNCTION}$;${renamed}`);
  };
  const found = [...source.matchAll(definition)];
  return found.length > 1 ? found.filter(isReal).length : 1;
}

/**
 * Compiles the file, and returns a function that runs it. Each run has new top-level
 * variables, and returns the learner's function.
 * @returns {() => Function}
 */
function load() {
  const source = readFileSync(`../${SOURCE}`, "utf8").replace(/^#!/, "//");
  try {
    compile(source);
  } catch (error) {
    fail("invalid", error);
  }
  const definitions = countDefinitions(source);
  if (definitions > 1) say("redefined", `${definitions}`);

  // A statement put in front of the file hands us a getter for the function, which works
  // even if the top-level code later throws. A "use strict" in the file would then no
  // longer come first, so it is repeated. The file is strict if `with` does not compile.
  const strict = compiles(`${source}\n;with({});`) ? "" : '"use strict";';
  const run = compile(`${strict}arguments[5](() => ${FUNCTION});${source}`);
  return () => runTopLevel(run);
}

// A file may end by trying itself out on standard input, or with an exit.
let wantedInput = false;
const exited = new Error("process.exit() was called");
const original = process;
/** @type {(path: any, options?: any) => any} */
fs.readFileSync = (path, options) => {
  const isInput = path === 0 || path === "/dev/stdin";
  wantedInput ||= isInput;
  return readFileSync(isInput ? 0 : path, options);
};

/** @type {(run: Function) => Function} */
function runTopLevel(run) {
  /** @type {{ exports: any }} */
  const module = { exports: {} };
  /** @type {() => unknown} */
  let named = () => undefined;
  const find = () => {
    try {
      return named();
    } catch {
      return module.exports?.[`${FUNCTION}`] ?? module.exports;
    }
  };

  original.exit = () => {
    throw exited;
  };
  try {
    const keep = (/** @type {() => unknown} */ getter) => (named = getter);
    run.call(module.exports, module.exports, require, module, SOURCE, ".", keep);
  } catch (error) {
    const isDefined = typeof find() === "function";
    if (wantedInput && !isDefined) say("input");
    if (!(isDefined && (wantedInput || error === exited))) throw error;
  }
  original.exit = exit;

  const found = find();
  if (typeof found === "function") return found;
  say("absent");
  return exit(1);
}

/**
 * Unlike `JSON.stringify`, this does not pass `NaN` or `undefined` off as null.
 * @param {any} value
 * @returns {string}
 */
function encode(value) {
  if (isArray(value) || isTypedArray(value)) {
    let items = "";
    for (let at = 0; at < value.length; at++) items += (at ? "," : "") + encode(value[at]);
    return `[${items}]`;
  }
  if (typeof value === "string") return stringify(value);
  const isPlain = isFinite(value) || typeof value === "bigint" || typeof value === "boolean";
  if (isPlain || value === null) return `${value}`;
  return `{"$foreign":${stringify(inspect(value, { breakLength: Infinity }))}}`;
}

let hasRounded = false;

/**
 * Says, once, that a value holds an integer past 2^53, where a number is no longer exact.
 * @param {any} value
 */
function watchForRounding(value) {
  if (isArray(value) || isTypedArray(value)) {
    for (let at = 0; at < value.length; at++) watchForRounding(value[at]);
  } else if (isInteger(value) && !isSafeInteger(value) && !hasRounded) {
    hasRounded = true;
    say("rounded");
  }
}

/** @type {(number: number) => unknown[][]} */
function waitFor(number) {
  for (let tries = 0; !existsSync(`${CALLS}${number}.ready`); tries++) {
    if (tries === 600_000) exit(1);
    wait(NEVER_SET, 0, 0, 1);
  }
  const lines = readFileSync(CALLS + number, "utf8");
  const calls = parse(`[${lines.trimEnd().replace(/\n/g, ",")}]`);
  if (/\d{16}[,\]]/.test(lines)) watchForRounding(calls);
  return calls;
}

/** Makes some calls, and replies with their time and the last answer. */
function call(/** @type {Function} */ solution, /** @type {unknown[][]} */ calls, from = 0, to = calls.length) {
  let answer;
  const usage = MODE === "capture" && cpuUsage();
  const start = now();
  for (let at = from; at < to; at++) answer = apply(solution, undefined, calls[at]);
  const time = now() - start;
  const worked = usage && cpuUsage(usage);
  const processorTime = worked ? `/${(worked.user + worked.system) * 1000}` : "";
  watchForRounding(answer);
  writeSync(REPLIES, `@${time}${processorTime} ${encode(answer)}\n`);
}

const usualGlobals = keys(globalThis).length;

/** Deletes the globals that the file made by assigning to undeclared names. They come last. */
function forgetNewGlobals() {
  const names = keys(globalThis);
  for (let at = usualGlobals; at < names.length; at++) deleteProperty(globalThis, names[at]);
}

routePrints();
try {
  const calls = waitFor(0);
  const newSolution = load();
  let solution = newSolution();
  print(1, "\0");
  print(2, "\0");
  say("ready");
  if (MODE === "time") for (let number = 0; ; number++) call(solution, waitFor(number));
  for (let at = 0; at < calls.length; at++) {
    if (MODE === "fresh" && at > 0) {
      forgetNewGlobals();
      solution = newSolution();
    }
    call(solution, calls, at, at + 1);
  }
  waitFor(1);
} catch (error) {
  fail("error", error);
}
exit(0);
