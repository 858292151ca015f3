answers:
  - {style: numbers, challenge: subtract, source: "&&-.@", twin: ["-", "+"]}
