// Stax in JavaScript has a web page and no command. Arguments, if any, are its one line of input.
const fs = require("fs");
const [interpreter, path, ...literals] = process.argv.slice(2);

// The tables for compressed strings take longer to build than all the rest, so they wait until needed.
const tables = require.resolve(interpreter + "/../huffmancompression.js");
let loaded;
function decompress(text) {
  delete require.cache[tables];
  return (loaded ??= require(tables)).decompress(text);
}
require.cache[tables] = { loaded: true, exports: { decompress } };
const { Runtime } = require(interpreter);

const input = literals.length ? literals.join(" ") : fs.readFileSync(0, "utf8");
const runtime = new Runtime(text => fs.writeFileSync(1, text));
try {
  for (const _ of runtime.runProgram(fs.readFileSync(path, "utf8"), input.split("\n")));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
