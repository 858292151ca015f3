// Runs an oK source. Given only its path, it shows the last value, as oK's repl.js does. Given a
// driver's arguments, it calls a function on each case. docs/drivers.md describes the protocol.
"use strict";
const fs = require("fs");
const lines = require("../javascript/lines.cjs");
const [checkout, path, call, result, wanted, preferred, marker, , typing] = process.argv.slice(2);
const ok = require(`${checkout}/oK.js`);
const { tok, tojs } = require(`${checkout}/convert.js`);

const [NUMBER, CHARACTER, SYMBOL, LIST, DICTIONARY, LAMBDA, , NAME, VERB, ADVERB, , NIL] = Array(12).keys();
const environment = ok.baseEnv();
const evaluate = (code) => ok.run(ok.parse(code), environment);
const isFunction = (value) => [LAMBDA, VERB, ADVERB].includes(value?.t) || Boolean(value?.sticky);

// oK leaves input and output to its host. These do for the standard streams what repl.js does.
function connect() {
  const input = lines(0);
  const write = (spell) => (_, value) => {
    fs.writeFileSync(1, spell(tojs(value)));
    return value;
  };
  for (const monadic of [0, 1]) {
    ok.setIO("0:", monadic, () => tok(input.next().value ?? ""));
    ok.setIO("1:", monadic, () => tok(JSON.parse(input.next().value)));
  }
  ok.setIO("5:", 1, (value) => tok(ok.format(value)));
  for (const dyadic of [2, 3, 4, 5]) {
    ok.setIO("0:", dyadic, write((text) => (Array.isArray(text) ? text.join("\n") + "\n" : text)));
    ok.setIO("1:", dyadic, write(JSON.stringify));
  }
}

function read(tokens) {
  const kind = tokens.pop();
  if (kind === "n") return { t: NIL, v: null };
  const number = Number(tokens.pop().replace("inf", "Infinity"));
  const several = (item) => Array.from({ length: number }, item);
  const list = (items) => ({ t: LIST, v: items });
  if (kind === "l") return list(several(() => read(tokens)));
  if (kind === "s") {
    const characters = several(() => ({ t: CHARACTER, v: Number(tokens.pop()) }));
    return number === 1 && typing === "characters" ? characters[0] : list(characters);
  }
  if (kind === "m") {
    const pairs = several(() => [read(tokens), read(tokens)]);
    return { t: DICTIONARY, k: list(pairs.map(([key]) => key)), v: list(pairs.map(([, value]) => value)) };
  }
  return { t: kind === "c" ? CHARACTER : NUMBER, v: number };
}

function json(value) {
  const list = (items) => `[${items.map(json)}]`;
  if (value.t === NUMBER) return String(Number(value.v));
  if (value.t === CHARACTER) return `{"codes":[${value.v}]}`;
  if (value.t === SYMBOL) return JSON.stringify({ symbol: value.v });
  if (value.t === NIL) return "null";
  if (value.t === DICTIONARY) return `{"map":[${value.k.v.map((key, at) => list([key, value.v.v[at]]))}]}`;
  if (value.t !== LIST) return '{"other":["<function>",true]}';
  const isText = value.v.length && value.v.every((item) => item.t === CHARACTER);
  return isText ? `{"codes":[${value.v.map((item) => item.v)}]}` : list(value.v);
}

const problem = (error) => error.message.replace(/^(?=parse error|unexpected character)/, "SyntaxError: ");
const reply = (line) => fs.writeFileSync(4, line + "\n");

// A name that was asked for, or else a bare function at the end, or else the best of the named ones.
function choose(source) {
  const statements = ok.parse(source);
  const last = ok.run(statements, environment);
  const isAssignment = (statement) => statement?.t === NAME && statement.r;
  const assigned = statements.filter(isAssignment).map((statement) => statement.v);
  const names = [...new Set(assigned.reverse())].filter((name) => isFunction(evaluate(name)));
  const ranked = (process.env.JUDGE_RANKING ?? "").split(" ");
  const isBare = isFunction(last) && !isAssignment(statements.at(-1));
  const choices = wanted ? [wanted] : [preferred, ...(isBare ? [null] : []), ...ranked, ...names];
  const name = choices.find((each) => each === null || names.includes(each));
  reply(JSON.stringify([name !== undefined, name, names.filter((each) => each !== name), null]));
  return name === null ? last : name && evaluate(name);
}

function serve(chosen) {
  environment.put("judgeFunction", true, chosen);
  for (const request of lines(3)) {
    let line;
    try {
      const given = read(request.split(" ").reverse()).v;
      given.forEach((value, at) => environment.put(`judgeArgument${at}`, true, value));
      // In oK, a train takes one argument only without brackets.
      const names = given.map((_, at) => `judgeArgument${at}`).join(";");
      const value = evaluate(given.length === 1 ? `judgeFunction ${names}` : `judgeFunction[${names}]`);
      line = result === "return" ? json(value) : "null";
    } catch (error) {
      line = "!" + JSON.stringify(problem(error));
    }
    if (marker) fs.writeFileSync(1, marker);
    reply(line);
  }
}

connect();
try {
  const source = fs.readFileSync(path, "utf8");
  if (call) {
    const chosen = choose(source);
    if (chosen) serve(chosen);
  } else {
    // Unlike repl.js, it does not show again what the last statement has printed.
    const statements = ok.parse(source);
    const last = ok.run(statements, environment);
    if (last && !["0:", "1:"].includes(statements.at(-1).v)) console.log(ok.format(last));
  }
} catch (error) {
  if (call) reply("!" + JSON.stringify(problem(error)));
  else console.error(problem(error));
  process.exitCode = 1;
}
