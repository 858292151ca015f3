answers:
  - {style: implicit input, challenge: subtract, source: "¹²-", twin: ["-", "+"], found: {as: literal}}
  - {style: "a greatest common divisor, which Python has moved", challenge: double, source: "·D¿", twin: ["·", ">"]}
  - {style: a list, challenge: increment, source: ">", twin: [">", "<"]}
