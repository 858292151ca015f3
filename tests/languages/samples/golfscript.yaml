answers:
  - style: evaluated input
    challenge: subtract
    source: "~-"
    twin: ["-", "+"]
  - style: a list
    challenge: increment
    source: "~{)}%`"
    twin: [")", "("]
    found: {as: literal}
