// Calls a JavaScript function on each case. docs/drivers.md describes the protocol.
// Everything is kept inside this module, since golfed code assigns to globals freely.
const { readFileSync, readSync, writeSync } = require("fs");
const { setImmediate } = require("timers");
const { types } = require("util");
const { find, isLazy } = require("./javascript_finder.cjs");
require("./javascript_shell.cjs");

const REQUESTS = 3, REPLIES = 4, DEEPEST = 64;
const [path, way, result, wanted, preferred, marker, limit] = process.argv.splice(2);
const { parse, stringify } = JSON;
const { Array, BigInt, Buffer, Number, Object, Promise, String, Symbol, TypeError } = globalThis;
const TOO_LARGE = Symbol(), TOO_DEEP = Symbol(), EXIT = Symbol();
const node = process, exit = process.exit.bind(process);

// The code that the current call asked to exit with. It stands even if the call catches EXIT.
let exitCode = null;
process.exit = (code) => {
  // Node's own setter refuses what its exit would.
  if (code !== undefined) node.exitCode = code;
  exitCode ??= node.exitCode & 255;
  node.exitCode = undefined;
  throw EXIT;
};

function write(descriptor, content) {
  const bytes = Buffer.from(content);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

// Node queues what a full pipe refuses until its event loop runs, and here it seldom does.
for (const [name, descriptor] of [["stdout", 1], ["stderr", 2]]) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, {
    get: () => Object.assign(get(), { write: (content) => (exitCode ?? write(descriptor, content), true) }),
  });
}

function encode(root) {
  let room = Number(limit);
  const spend = (text) => {
    if ((room -= text.length + 1) < 0) throw TOO_LARGE;
    return text;
  };
  const other = (spelling, truthy) => spend(stringify({ other: [spelling, truthy] }));
  const items = (values, depth) => {
    if (depth > DEEPEST) throw TOO_DEEP;
    const parts = [];
    for (const each of values) parts.push(plain(each, depth + 1));
    return spend("") + `[${parts.join()}]`;
  };
  const plain = (value, depth) => {
    switch (typeof value) {
      case "number":
        if (Object.is(value, -0)) return spend("-0.0");
        // Past 2^53 the usual spelling is rounded, and the judge compares exactly.
        return spend(String(Number.isInteger(value) && !Number.isSafeInteger(value) ? BigInt(value) : value));
      case "bigint":
        return spend(`{"bigint":"${value}"}`);
      case "string":
      case "boolean":
        return spend(stringify(value));
      case "undefined":
        return other("undefined", false);
      case "function":
        return other(`<function ${value}>`, true);
      case "symbol":
        return other(String(value), true);
    }
    if (value === null) return spend("null");
    // Every object is truthy, so a box around a falsy value is not that value.
    if (types.isBooleanObject(value) && !value.valueOf()) return other("[Boolean: false]", true);
    if (types.isBoxedPrimitive(value) && depth < DEEPEST) return plain(value.valueOf(), depth + 1);
    if (Array.isArray(value) || types.isTypedArray(value)) return items(value, depth);
    if (types.isSet(value)) return `{"set":${items(value, depth)}}`;
    if (types.isMap(value)) return `{"map":${items(value, depth)}}`;
    if (Symbol.iterator in value) return `{"lazy":${items(value, depth)}}`;
    if (types.isPromise(value) || types.isRegExp(value) || types.isDate(value)) return other(`<${value}>`, true);
    return `{"object":${items(Object.entries(value), depth)}}`;
  };
  try {
    return plain(root, 0);
  } catch (error) {
    if (error !== TOO_DEEP) throw error;
    return stringify({ other: ["<a value that holds itself, or is nested too deeply>", true] });
  }
}

function describe(error) {
  if (error === TOO_LARGE) return ">";
  try {
    const line = String(error?.stack).split(path + ":")[1]?.match(/^\d+/);
    return "!" + stringify(String(error).slice(0, 2000) + (line ? ` (line ${line})` : ""));
  } catch {
    return '!"An exception that cannot be shown"';
  }
}

// If one integer of a call is past 2^53, all become BigInts, since the two kinds do not mix.
function decode(line) {
  if (/\d{16}/.test(line)) {
    const token = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, isInteger = (text) => /^-?\d+$/.test(text);
    if (line.match(token).some((text) => isInteger(text) && !Number.isSafeInteger(+text)))
      line = line.replace(token, (text) => (isInteger(text) ? `{"bigint":"${text}"}` : text));
  }
  const value = parse(line);
  return line.includes("{") ? untag(value) : value;
}

function untag(value) {
  if (Array.isArray(value)) return value.map(untag);
  if (typeof value !== "object" || value === null) return value;
  if (value.map) return Object.fromEntries(untag(value.map));
  return value.bigint ? BigInt(value.bigint) : Number(value.float);
}

function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let partial = "";
  for (let length; (length = readSync(REQUESTS, buffer)); ) {
    const lines = buffer.latin1Slice(0, length).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop();
    yield* lines;
  }
}

// A source that is itself a generator cannot start again, so its terms are kept.
const taken = [];

function firstTerms(callee, count) {
  const [lazy, terms] = typeof callee === "function" ? [callee(), []] : [callee, taken];
  if (!isLazy(lazy)) throw new TypeError("the function gave no generator");
  for (let step; terms.length < count && !(step = lazy.next()).done; ) terms.push(step.value);
  return terms.slice(0, count);
}

function call(callee, given) {
  if (way === "curried") return given.reduce((step, each) => step(each), callee);
  if (way === "grouped") return given.reduce((step, group) => step(...group), callee);
  return way === "endless" ? firstTerms(callee, given[0]) : callee(...given);
}

async function settled(promise) {
  let fail;
  // From a timer, so that the event loop is alive again for the next call.
  const neverSettled = () => setImmediate(fail, "The promise was never settled.");
  try {
    return await new Promise((resolve, reject) => {
      node.on("uncaughtException", (fail = reject)).on("beforeExit", neverSettled);
      promise.then(resolve, reject);
    });
  } finally {
    node.off("uncaughtException", fail).off("beforeExit", neverSettled);
  }
}

function reply(line) {
  write(REPLIES, (exitCode === null ? line : `!${exitCode}`) + "\n");
  exitCode = null;
}

async function serve() {
  let name, callee, others;
  try {
    [name, callee, others] = find(readFileSync(path, "utf8"), path, wanted, preferred, way === "endless");
    reply(encode([Boolean(callee), name, others, null]));
  } catch (error) {
    reply(describe(error));
  }
  for (const request of callee ? requests() : []) {
    let line;
    try {
      const given = decode(request);
      let value = call(callee, given);
      if (types.isPromise(value)) value = await settled(value);
      line = encode(result === "return" ? value : result === "print" ? null : given[result]);
    } catch (error) {
      line = describe(error);
    }
    if (marker) write(1, marker);
    reply(line);
  }
  exit(0);
}

module.exports = { call, decode, encode, reply, requests, options: { path, result, wanted, preferred } };
if (require.main === module) serve();
