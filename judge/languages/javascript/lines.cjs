// The lines that arrive on a descriptor, read as they are asked for.
"use strict";
const fs = require("fs");

function* lines(descriptor) {
  const buffer = Buffer.alloc(1 << 16);
  const decoder = new TextDecoder();
  let unread = "";
  for (let count; (count = fs.readSync(descriptor, buffer)); ) {
    const parts = (unread + decoder.decode(buffer.subarray(0, count), { stream: true })).split("\n");
    unread = parts.pop();
    yield* parts;
  }
  if (unread) yield unread;
}

module.exports = lines;
