answers:
  - {style: numbers, challenge: subtract, source: "II-O@", twin: ["-", "+"]}
