answers:
  - style: arguments
    challenge: subtract
    source: "a-b"
    twin: ["-", "+"]
  - style: an evaluated list
    challenge: increment
    source: "a+1"
    twin: ["1", "2"]
    flags: -xp
    found: {as: literal}
