answers:
  - {style: decimal, challenge: double, source: ".+\n$*\n1\n11\n1", twin: ["11", "111"]}
  - {style: unary, challenge: double, source: ".+\n$&$&", twin: ["+", "+?1"], io: open}
