answers:
  - {style: numbers, challenge: double, source: "$.2%*<", twin: ["2", "3"]}
