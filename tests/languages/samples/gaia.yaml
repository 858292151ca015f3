answers:
  - {style: implicit input, challenge: double, source: "2×", twin: ["2", "3"]}
  - {style: a list that is evaluated, challenge: increment, source: "e)¦", twin: [")", "("], found: {as: literal}}
  - {style: "a compressed number, whose decoding Python has changed", challenge: double, source: "“₂‘×", twin: ["₂", "₃"]}
