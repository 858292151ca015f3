answers:
  - {style: implicit input, challenge: double, source: "2*", twin: ["2", "3"]}
  - {style: a list, challenge: increment, source: "mh", twin: ["h", "t"]}
