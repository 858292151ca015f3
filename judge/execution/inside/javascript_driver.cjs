// Calls a JavaScript function on each case. functions.py describes the protocol.
// Everything is kept inside this module, since golfed code assigns to globals freely.
const { readFileSync, readSync, writeSync } = require("fs");
const vm = require("vm");
const { types } = require("util");

const REQUESTS = 3, REPLIES = 4, DEEPEST = 64;
const BARE = "__judge_bare_function";
const [path, way, result, wanted, preferred, marker, limit] = process.argv.splice(2);
const { parse, stringify } = JSON;
const { Array, BigInt, Buffer, Map, Number, Object, RegExp, Set, String, Symbol } = globalThis;
const TOO_LARGE = Symbol(), TOO_DEEP = Symbol();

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

// Node queues what a full pipe refuses until its event loop runs, and here it never does.
for (const [name, descriptor] of [["stdout", 1], ["stderr", 2]]) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, {
    get: () => Object.assign(get(), { write: (content) => (write(descriptor, content), true) }),
  });
}

function compiles(text) {
  try {
    return Boolean(new vm.Script(text));
  } catch {
    return false;
  }
}

// Gives each bare function a name. V8 is the parser: one starts at the top level if the text
// before it is a whole script that does not end in a comment.
function nameBareFunctions(source) {
  const start = /(?:async\s*)?(?:function\s*\*?\s*\(|[\p{ID_Continue}$]+\s*=>|\()/uy;
  const gaps = /(?:^|[;,\n}])(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;
  let named = "", copied = 0;
  for (const gap of source.matchAll(gaps)) {
    const at = (start.lastIndex = gap.index + gap[0].length);
    const found = start.exec(source);
    if (!found || (/^(async\s*)?\($/.test(found[0]) && !opensArrow(source, at))) continue;
    const before = named + source.slice(copied, at);
    const whole = gap[0][0] === "," ? before + "0" : before;
    if (compiles(whole) && !compiles(whole + "\0")) {
      named = before + BARE + "=";
      copied = at;
    }
  }
  return named + source.slice(copied);
}

function opensArrow(source, at) {
  for (const arrow of source.slice(at).matchAll(/\)\s*=>/g)) {
    const head = source.slice(at, at + arrow.index + 1);
    if (compiles(`(function${head.replace(/^async/, "")}{})`)) return true;
  }
  return false;
}

function load() {
  const source = readFileSync(path, "utf8");
  Object.assign(globalThis, { require, module: { exports: {} }, __filename: path });
  globalThis.exports = globalThis.module.exports;
  const words = [...new Set(source.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu))];
  const valueOf = (name) => {
    try {
      return vm.runInThisContext(name);
    } catch {}
  };
  const before = new Map(words.map((word) => [word, word in globalThis && globalThis[word]]));
  const known = new Set(Object.getOwnPropertyNames(globalThis));
  const last = vm.runInThisContext(nameBareFunctions(source), { filename: path });
  const bare = globalThis[BARE];
  delete globalThis[BARE];
  const added = Object.getOwnPropertyNames(globalThis).filter((name) => !known.has(name));
  const declares = /\b(let|const)\b/.test(source);
  const own = new Map();
  for (const name of new Set([...words, ...added])) {
    const value = declares && before.has(name) ? valueOf(name) : globalThis[name];
    if (typeof value === "function" && value !== before.get(name)) own.set(name, value);
  }
  const isUnnamed = typeof last === "function" && ![...own.values()].includes(last);
  return { source, own, bare: bare ?? (isUnnamed ? last : undefined) };
}

function choose({ source, own, bare }) {
  const name = wanted || preferred;
  if (own.has(name)) return [name, own.get(name)];
  if (wanted) return [null, undefined];
  if (bare) return [null, bare];
  const text = (each) => String(own.get(each));
  const end = (each) => source.lastIndexOf(text(each)) + text(each).length;
  const written = [...own.keys()].filter((each) => !text(each).includes("[native code]"));
  const inOrder = (written.length ? written : [...own.keys()]).sort((a, b) => end(a) - end(b));
  const uncalled = inOrder.filter((each) => {
    const word = each.replaceAll("$", "\\$");
    const use = new RegExp(`(?<![\\w$])(?<![^.]\\.)${word}(?![\\w$])`);
    const parameter = new RegExp(`(?<![\\w$])${word}\\s*=>|[(,]\\s*${word}\\s*(,[\\w$,\\s]*)?\\)\\s*=>`);
    return !inOrder.some(
      (other) => own.get(other) !== own.get(each) && use.test(text(other)) && !parameter.test(text(other)),
    );
  });
  const chosen = uncalled.at(-1) ?? inOrder.at(-1) ?? null;
  return [chosen, own.get(chosen)];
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

function serve() {
  let name, callee;
  try {
    const loaded = load();
    [name, callee] = choose(loaded);
    const others = [...loaded.own.keys()].filter((other) => other !== name);
    write(REPLIES, encode([Boolean(callee), name, others, null]) + "\n");
  } catch (error) {
    write(REPLIES, describe(error) + "\n");
  }
  if (!callee) return;
  for (const request of requests()) {
    let line;
    try {
      const given = decode(request);
      const value = way === "curried" ? given.reduce((step, each) => step(each), callee) : callee(...given);
      line = encode(result === "return" ? value : result === "print" ? null : given[result]);
    } catch (error) {
      line = describe(error);
    }
    if (marker) write(1, marker);
    write(REPLIES, line + "\n");
  }
}

const exit = process.exit.bind(process);
serve();
exit(0);
