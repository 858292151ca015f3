// The input and output of browsers and of the V8 and SpiderMonkey shells, which posts use freely.
const { readSync } = require("fs");
const { Buffer, Object, String, process } = globalThis;

let unread = Buffer.alloc(0);

function readMore() {
  const chunk = Buffer.allocUnsafe(1 << 16);
  for (;;) {
    try {
      return chunk.subarray(0, readSync(0, chunk));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

// Reads no further than it must, since the rest may not have been written yet.
function nextLine() {
  for (let more; !unread.includes(10) && (more = readMore()).length; ) unread = Buffer.concat([unread, more]);
  if (!unread.length) return null;
  const end = unread.includes(10) ? unread.indexOf(10) : unread.length;
  const line = unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line;
}

const put = (values, end) => void process.stdout.write(values.map(String).join(" ") + end);

const shell = {
  prompt: () => nextLine(),
  readline: () => nextLine(),
  alert: (...values) => put(values.slice(0, 1), "\n"),
  print: (...values) => put(values, "\n"),
  write: (...values) => put(values, ""),
  putstr: (...values) => put(values.slice(0, 1), ""),
};

// A source may take any of these names for its own use.
for (const [name, value] of Object.entries(shell))
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
