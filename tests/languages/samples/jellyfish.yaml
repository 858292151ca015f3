answers:
  - {style: a list, challenge: increment, source: "p+i\n 1", twin: ["1", "2"]}
