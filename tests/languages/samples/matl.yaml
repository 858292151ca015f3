answers:
  - style: a row
    challenge: increment
    source: "Q"
    twin: ["Q", "q"]
