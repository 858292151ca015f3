answers:
  - {style: the initial stack, challenge: subtract, source: "-n;", twin: ["-", "+"], found: {as: argv}}
  - {style: standard input, challenge: reverse, source: "i:0(?v\n     ~\n     >l?!;o", twin: ["o", "n"]}
