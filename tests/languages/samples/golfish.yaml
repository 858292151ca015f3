answers:
  - {style: numbers, challenge: subtract, source: "II-h", twin: ["-", "+"]}
