answers:
  - style: two numbers
    challenge: subtract
    source: "??-!@"
    twin: ["-", "+"]
