// Runs a BQN source. Given only its path, it shows the last value, unless it has printed. Given a
// driver's arguments, it calls a function on each case. docs/drivers.md describes the protocol.
"use strict";
const fs = require("fs");
const lines = require("../javascript/lines.cjs");
const [checkout, path, call, result, wanted, preferred, marker, , typing] = process.argv.slice(2);
const bqn = require(`${checkout}/bqn.js`);
const { list, str, unstr } = bqn.util;
const evaluate = bqn.makerepl(bqn.sysargs, 1);

const isFunction = (value) => typeof value === "function" && !value.m;
const shaped = (items, shape, fill) => Object.assign(items, { sh: shape, fill });
const problem = (error) => bqn.fmtErr(error);
const reply = (line) => fs.writeFileSync(4, line + "\n");

// bqn.js's own •GetLine gives all of a file at once, as it expects a terminal.
let hasPrinted = false;
const input = lines(0);
const printing = (spell) => (value) => {
  hasPrinted = true;
  fs.writeFileSync(1, spell(value) + "\n");
  return value;
};
Object.assign(bqn.sysvals, {
  getline: () => {
    const { done, value } = input.next();
    return done ? "\0" : str(value);
  },
  out: printing((value) => bqn.util.req1str("•Out", value)),
  show: printing(bqn.fmt),
});

function array(items) {
  const [first] = items;
  if (typing === "arrays" && first?.sh && items.every((item) => `${item.sh}` === `${first.sh}`)) {
    return shaped(items.flat(), [items.length, ...first.sh], first.fill);
  }
  const isAll = (type) => items.every((item) => typeof item === type);
  return list(items, isAll("number") ? 0 : isAll("string") ? " " : undefined);
}

function read(tokens) {
  const kind = tokens.pop();
  if (kind === "n") return "\0";
  const number = Number(tokens.pop().replace("inf", "Infinity"));
  const several = (item) => Array.from({ length: number }, item);
  if (kind === "l") return array(several(() => read(tokens)));
  if (kind === "m") return array(several(() => array([read(tokens), read(tokens)])));
  if (kind !== "s") return kind === "c" ? String.fromCodePoint(number) : number;
  const characters = several(() => String.fromCodePoint(tokens.pop()));
  return number === 1 && typing === "characters" ? characters[0] : list(characters, " ");
}

function json(value) {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (!value.sh) return JSON.stringify({ other: [value.ns ? "<namespace>" : "<function>", true] });
  const [length, ...rest] = value.sh;
  if (length === undefined) return json(value[0]);
  const size = value.length / length;
  const cell = (_, at) => shaped(value.slice(at * size, (at + 1) * size), rest);
  if (rest.length) return `[${Array.from({ length }, cell).map(json)}]`;
  const isText = length && value.every((item) => typeof item === "string");
  return isText ? JSON.stringify(unstr(value)) : `[${value.map(json)}]`;
}

// Compiled first, to tell an error of syntax from one in running.
function load(source) {
  try {
    bqn.compile(str(source));
  } catch (error) {
    const message = problem(error);
    throw Error((/^Undefined|^Unknown system/.test(message) ? "" : "SyntaxError: ") + message);
  }
  return evaluate(str(source));
}

// A name that was asked for, or else a bare function at the end, or else the best of the named ones.
function choose(source) {
  const last = load(source);
  const named = new Map();
  for (const [, name] of [...source.matchAll(/(?:^|[\n⋄,]) *([A-Za-z]\w*) *←/g)].reverse()) {
    try {
      const value = evaluate(str(name));
      if (isFunction(value)) named.set(name, value);
    } catch {
      // It is local to a block.
    }
  }
  const isBare = isFunction(last) && ![...named.values()].includes(last);
  const ranked = (process.env.JUDGE_RANKING ?? "").split(" ");
  const spelled = (name) => [...named.keys()].find((each) => each.toLowerCase() === name.toLowerCase());
  const choices = wanted ? [spelled(wanted)] : [spelled(preferred), ...(isBare ? [null] : []), ...ranked, ...named.keys()];
  const name = choices.find((each) => each === null || named.has(each));
  reply(JSON.stringify([name !== undefined, name, [...named.keys()].filter((each) => each !== name), [0, 2]]));
  return name === null ? last : named.get(name);
}

function serve(chosen) {
  for (const request of lines(3)) {
    let line;
    try {
      const tokens = request.split(" ").reverse();
      const [count] = tokens.splice(-2);
      const [right = "\0", left, third] = Array.from({ length: count }, () => read(tokens)).reverse();
      if (third !== undefined) throw Error("A function takes one or two arguments.");
      const value = chosen(right, left);
      line = result === "return" ? json(value) : "null";
    } catch (error) {
      line = "!" + JSON.stringify(problem(error));
    }
    if (marker) fs.writeFileSync(1, marker);
    reply(line);
  }
}

try {
  const source = fs.readFileSync(path, "utf8");
  if (call) {
    const chosen = choose(source);
    if (chosen) serve(chosen);
  } else {
    const last = load(source);
    if (!hasPrinted && !isFunction(last)) console.log(json(last));
  }
} catch (error) {
  if (call) reply("!" + JSON.stringify(problem(error)));
  else console.error(problem(error));
  process.exitCode = 1;
}
