answers:
  - {style: numbers, challenge: double, source: "....I2*O@", twin: ["2", "3"]}
