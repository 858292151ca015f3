answers:
  - {style: text, challenge: odd, source: "/[13579]$/!d", twin: ["9", "8"]}
  - {style: no input, challenge: hello, source: "cHello, golf!", twin: ["!", "?"]}
  - style: unary in and out
    challenge: double
    source: s/1/11/g
    twin: [/11/, /111/]
    io: open
  - style: a list in unary, in
    challenge: total
    source: s/ //g
    twin: [//g, /1/g]
    io: open
  - style: a list in unary, in and out
    challenge: increment
    source: s/1*/&1/g
    twin: ["&1", "&11"]
    flags: -E
    io: open
