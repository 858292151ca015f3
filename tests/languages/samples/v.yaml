answers:
  - {style: the buffer, challenge: reverse, source: æ, twin: [æ, "~"]}
  - {style: a register, challenge: double, source: "é0À\x01À\x01", twin: ["0", "1"], found: {as: argv}}
