// Tries many variants of a JavaScript function in one process. docs/drivers.md has the protocol.
const { readFileSync } = require("fs");
const vm = require("vm");
const { call, decode, encode, reply, requests, options } = require("./javascript_driver.cjs");
const { find } = require("./javascript_finder.cjs");

// A variant's processor time on a case: so many times the original's, and at least so many ms.
const SLOWER = 20, LEAST = 25, SHOWN = 12;
const { path, result, wanted, preferred } = options;
const { JSON: { parse }, Map, Math: { max }, Object, Reflect, Set, TypeError, eval: evaluate } = globalThis;
const global = globalThis, usage = process.cpuUsage;
global.require = require;
const known = new Set(Object.keys(global));
const original = readFileSync(path, "utf8");
let cases = [], order = [], fixed = 0, baselines = new Map();

function used() {
  const { user, system } = usage();
  return (user + system) / 1000;
}

// Golfed code keeps its variables in globals, which the next variant must not find.
function forget() {
  for (const name of Object.keys(global))
    if (!known.has(name) && !Reflect.deleteProperty(global, name)) global[name] = undefined;
}

// A script's own `let` or `const` could never be declared again in this process.
function redeclarable(source) {
  let depth = 0;
  return source.replace(/\/\/.*|(["'`])(?:\\.|(?!\1).)*\1|[({})]|\b(?:let|const)\b/g, (token) => {
    if (token.length === 1) depth += "({".includes(token) ? 1 : -1;
    return !depth && (token === "let" || token === "const") ? "var" : token;
  });
}

function load(source) {
  forget();
  const last = evaluate(source.includes(wanted) ? `${source}\n;${wanted}` : source);
  if (typeof last === "function") return last;
  forget();
  return find(redeclarable(source), path, "", preferred)[1];
}

function run(callee, at) {
  const given = decode(cases[at]), value = call(callee, given);
  return encode(result === "return" ? value : given[result]);
}

function findBaselines() {
  const callee = load(original);
  baselines = new Map();
  for (const at of order) {
    const began = used(), line = run(callee, at);
    baselines.set(at, { line, allowed: max(LEAST, SLOWER * (used() - began)) });
  }
}

function promote(place) {
  if (place > fixed) order.splice(fixed, 0, ...order.splice(place, 1));
}

// Where the attempt is. Its start is noted only after a stop, as asking for the time is costly.
let place, began;

// Stops after so many results that are not the original's. With none, it shows them all.
function attempt(source, differences, most, isTimed) {
  const showsAll = !differences, shown = [];
  let differs = showsAll;
  place = -1;
  const callee = load(source);
  if (typeof callee !== "function") throw new TypeError();
  for (place = 0; place < most && place < order.length; place++) {
    if (isTimed) began = used();
    const at = order[place], line = run(callee, at), isUsual = line === baselines.get(at).line;
    if (showsAll || place < fixed + SHOWN || !isUsual) shown.push(`${at} ${line}`);
    if (isUsual || showsAll) continue;
    differs = true;
    promote(place);
    if (!--differences) break;
  }
  return differs ? "~" + shown.join("\t") : "=";
}

// Only a script can be stopped, and only by the clock, so a stop counts once the time was its own.
const stoppable = new vm.Script("work()"), context = vm.createContext({});

function screened(source, differences, most) {
  for (let timeout = LEAST; ; timeout *= 2) {
    began = used();
    context.work = () => attempt(source, differences, most, timeout > LEAST);
    try {
      return stoppable.runInContext(context, { timeout });
    } catch (error) {
      const at = order[place] ?? -1, isStopped = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const isTimed = timeout > LEAST || place < 1;
      if (isStopped && !(isTimed && used() - began > (baselines.get(at)?.allowed ?? 4 * LEAST))) continue;
      promote(place);
      return (isStopped ? "t" : "x") + at;
    }
  }
}

reply("[true,null,[],null]");
for (const line of requests()) {
  const request = parse(line);
  if (request.order) {
    ({ order, fixed } = request);
    if (request.cases) (cases = request.cases), findBaselines();
  } else {
    const [source, differences, most] = request;
    reply(screened(Buffer.from(source, "latin1").toString(), differences, most));
  }
}
