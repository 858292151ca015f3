answers:
  - style: arguments
    challenge: subtract
    source: "({}[{}])"
    twin: ["[{}]", "{}"]
