answers:
  - style: two inputs and a shortcut
    challenge: subtract
    source: "ÄÉ -V"
    twin: ["-V", "+V"]
  - style: flags
    challenge: total
    source: "U"
    twin: ["U", "Ä"]
    flags: -mx
