// Runs a JavaScript source, and finds the function that it offers.
const vm = require("vm");

const BARE = "__judge_bare_function";
const { Boolean, Map, Object, RegExp, Set, String, Symbol } = globalThis;

const isLazy = (value) => typeof value?.next === "function" && Symbol.iterator in value;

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
  const gaps = /(?:with\s*\([\w$.]*\)|^|[;,\n}])(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;
  let named = "", copied = 0;
  for (const gap of source.matchAll(gaps)) {
    const at = (start.lastIndex = gap.index + gap[0].length);
    const found = start.exec(source);
    if (!found || (/^(async\s*)?\($/.test(found[0]) && !opensArrow(source, at))) continue;
    const before = named + source.slice(copied, at);
    const whole = /^(,|with)/.test(gap[0]) ? before + "0" : before;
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

// Whether a function was only copied from a library, as by `Object.assign(this,require("path"))`.
// Choosing one that the source never names would be uncounted code.
function isUnpaid(name, value, words) {
  if (words.includes(name)) return false;
  const { builtinModules } = require("module");
  const libraries = words.flatMap((word) => [globalThis[word], builtinModules.includes(word) && require(word)]);
  return libraries.some((library) => library && library !== globalThis && library[name] === value);
}

function load(source, path, preferred, takesLazy) {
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
  // Strict code may only assign to a global that exists.
  globalThis[BARE] = undefined;
  const last = vm.runInThisContext(nameBareFunctions(source), { filename: path });
  const bare = globalThis[BARE];
  delete globalThis[BARE];
  const added = Object.getOwnPropertyNames(globalThis).filter((name) => !known.has(name));
  const declares = /\b(let|const)\b/.test(source);
  const own = new Map();
  for (const name of new Set([...words, ...added])) {
    const value = declares && before.has(name) ? valueOf(name) : globalThis[name];
    if (typeof value !== "function" || value === before.get(name)) continue;
    if (name === preferred || !isUnpaid(name, value, words)) own.set(name, value);
  }
  if (takesLazy && isLazy(last) && !(own.size && added.some((name) => globalThis[name] === last)))
    return { own, bare: last };
  // The last statement may only be adding a helper, as in `Array.prototype.s=function(){}`.
  const isAssigned = () => own.size && source.substring(0, source.lastIndexOf(String(last))).trimEnd().endsWith("=");
  const isUnnamed = typeof last === "function" && ![...own.values()].includes(last) && !isAssigned();
  return { own, bare: bare ?? (isUnnamed ? last : undefined) };
}

// What a word is at a place, told by what else V8 would accept there.
function role(text, at, word) {
  const accepts = (other) => compiles(text.slice(0, at) + other + text.slice(at + word.length));
  if (accepts("@")) return "text";
  if (accepts("enum")) return "property";
  if (accepts("this.x")) return "variable";
  return accepts("__judge_name") ? "binding" : "flags";
}

// Where the function that has a parameter at this place ends, going by brackets alone.
function scopeEnd(text, at) {
  if (/\b(let|const|var)\s+$/.test(text.slice(0, at))) return text.length;
  let depth = 0, lowest = 0, inBody = false;
  for (const { 0: mark, index } of text.slice(at).matchAll(/=>|[()[\]{},;]/g)) {
    if (depth === lowest && inBody && ")]},;".includes(mark)) return at + index;
    inBody ||= depth === lowest && (mark === "=>" || mark === "{");
    depth += "([{".includes(mark) - ")]}".includes(mark);
    if (depth < lowest) lowest = depth;
  }
  return text.length;
}

// Whether a text reads the global of this name, at a place that `counts`.
function reads(text, name, counts = () => true) {
  const word = new RegExp(`(?<![\\w$])${name.replace(/[^\p{ID_Continue}]/gu, "\\$&")}(?![\\w$])`, "g");
  let hiddenUntil = 0;
  for (const { index } of text.matchAll(word)) {
    if (index < hiddenUntil || !counts(index)) continue;
    const found = role(text, index, name);
    if (found === "binding" && !/\bfunction\s+$/.test(text.slice(0, index))) hiddenUntil = scopeEnd(text, index);
    if (/^\s*=(?!=)/.test(text.slice(index + name.length))) continue;
    if (found === "variable" || (found === "text" && /\beval\b/.test(text))) return true;
  }
  return false;
}

// The last function that no other one calls, apart from those that it calls itself.
function outermost(source, own) {
  const text = (name) => String(own.get(name));
  const start = (name) => source.lastIndexOf(text(name));
  const end = (name) => start(name) + text(name).length;
  const written = [...own.keys()].filter((name) => !text(name).includes("[native code]"));
  const names = (written.length ? written : [...own.keys()]).sort((a, b) => end(a) - end(b));
  if (written.length < 2) return names.at(-1) ?? null;
  const calls = new Map(names.map((name) => [name, new Set(names.filter((it) => reads(`(${text(name)})`, it)))]));
  for (const reached of calls.values()) for (const name of reached) calls.get(name).forEach((it) => reached.add(it));
  const isAbove = (name, other) => !calls.get(other).has(name) || calls.get(name).has(other);
  const uncalled = names.filter((name) => names.every((other) => isAbove(name, other)));
  const atTopLevel = (at) => names.every((name) => start(name) < 0 || at < start(name) || at >= end(name));
  return uncalled.filter((name) => !reads(source, name, atTopLevel)).at(-1) ?? uncalled.at(-1);
}

// The function's name (null if it is bare), the function, and the names of the others.
function find(source, path, wanted, preferred, takesLazy) {
  const { own, bare } = load(source, path, preferred, takesLazy);
  let name = wanted || preferred;
  if (!own.has(name)) name = wanted || bare ? null : outermost(source, own);
  const callee = name !== null || wanted ? own.get(name) : bare;
  return [name, callee, [...own.keys()].filter((other) => other !== name)];
}

module.exports = { find, isLazy };
