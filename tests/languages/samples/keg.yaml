answers:
  - {style: a flag, challenge: double, source: "¿2*", twin: ["2", "3"], flags: -hr}
