// Calls a learner's JavaScript `solution`. The protocol is in docs/judge.md.
"use strict";

const fs = require("node:fs");
const { Writable } = require("node:stream");
const { StringDecoder } = require("node:string_decoder");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const SOURCE = "learner_file.js";
const FLUSH_MS = 100;
const NOT_COMPILED = 65;

/**
 * Exits with Node's own message, less the frames that are not the learner's.
 * @param {unknown} error
 * @param {number} status
 * @returns {never}
 */
function fail(error, status) {
  const lines = inspect(error).split("\n");
  const kept = lines.filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE));
  fs.writeSync(2, kept.join("\n") + "\n");
  process.exit(status);
}

/**
 * Node queues what a full pipe cannot take, and the queue dies with a crash.
 * @param {boolean} capture
 */
function routePrints(capture) {
  const value = new Writable({
    write(chunk, _encoding, done) {
      if (capture) fs.writeSync(1, chunk);
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
  // Formatting a million unread lines would take longer than the calls.
  if (!capture) console.log = console.error = console.table = () => {};
}

/** Runs the file as Node would: in sloppy mode, inside a module's function. */
function load() {
  const source = fs.readFileSync(SOURCE, "utf8");
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const compile = (/** @type {string} */ text) => compileFunction(text, names, { filename: SOURCE });
  try {
    compile(source);
  } catch (error) {
    fail(error, NOT_COMPILED);
  }
  const run = compile(`${source}\n;return typeof solution === "undefined" ? module.exports.solution : solution;`);
  const exports = {};
  const solution = run.call(exports, exports, require, { exports }, SOURCE, __dirname);
  if (typeof solution !== "function") {
    fail(new ReferenceError(`${SOURCE} has no function named \`solution\``), NOT_COMPILED);
  }
  return solution;
}

/**
 * Unlike `JSON.stringify`, this does not pass `NaN` or `undefined` off as null.
 * @param {unknown} value
 * @returns {string}
 */
function encode(value) {
  if (Array.isArray(value)) return `[${Array.from(value, encode).join(",")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" || typeof value === "bigint") return String(value);
  return inspect(value, { breakLength: Infinity }).replaceAll("\n", " ");
}

/** @param {number} file */
function* readLines(file) {
  const chunk = Buffer.alloc(1 << 16);
  const decoder = new StringDecoder();
  let pending = "";
  for (let length; (length = fs.readSync(file, chunk)) > 0; ) {
    const lines = (pending + decoder.write(chunk.subarray(0, length))).split("\n");
    pending = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * @param {Function} solution
 * @param {number} requests
 * @param {number} replies
 */
function serve(solution, requests, replies) {
  let unsent = "ready\n";
  const flush = () => {
    fs.writeFileSync(replies, unsent);
    unsent = "";
    return performance.now() + FLUSH_MS;
  };
  flush();
  for (const request of readLines(requests)) {
    let flushAt = performance.now() + FLUSH_MS;
    /** @type {unknown[][]} */
    const batch = JSON.parse(request);
    batch.forEach((args, index) => {
      const start = performance.now();
      const answer = solution(...args);
      const now = performance.now();
      if (index === 0) unsent += `@${Math.round((now - start) * 1e6)}\n`;
      unsent += encode(answer) + "\n";
      if (now > flushAt) flushAt = flush();
    });
    flush();
  }
}

const [requests, replies, prints] = process.argv.splice(2);
routePrints(prints === "capture");
try {
  const solution = load();
  fs.writeSync(1, "\0");
  serve(solution, fs.openSync(requests, "r"), fs.openSync(replies, "w"));
} catch (error) {
  fail(error, 1);
}
process.exit(0);
