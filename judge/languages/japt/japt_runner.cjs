// Japt's checkout has a web page and no command. Each line of input is one input, as JSON.
const fs = require("fs");
const [interpreter, path, letters] = process.argv.slice(2);
const Japt = require(interpreter);

const inputs = fs.readFileSync(0, "utf8").split("\n").filter(Boolean).map(line => JSON.parse(line));
inputs.flags = {};
for (const letter of letters.replaceAll("-", "")) inputs.flags[letter] = true;

function show(result) {
  if (Japt.implicit_output && result !== undefined) Japt.output(result);
}

function fail(error) {
  console.error(String(error));
  process.exitCode = 1;
}

Japt.run(fs.readFileSync(path, "utf8"), inputs, false, null, show, fail);
