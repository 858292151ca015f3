// Required ahead of the driver by a language that compiles to JavaScript. Its command ends with the
// compiled file, which takes the place of the source that the judge names next.
process.argv.splice(3, 1);
