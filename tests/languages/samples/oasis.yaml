answers:
  - {style: closed form, challenge: double, source: "nx", twin: ["x", ">"]}
  - {style: recurrence, challenge: double, source: ">>0", twin: ["0", "1"]}
