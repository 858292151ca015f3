answers:
  - style: a number
    challenge: double
    source: "?{2....'*!@"
    twin: ["2", "3"]
