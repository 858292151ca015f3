// Cubix's checkout has a web page and no command.
const fs = require("fs");
const [interpreter, path] = process.argv.slice(2);

require(interpreter).run(fs.readFileSync(path, "utf8"), fs.readFileSync(0, "utf8"));
