answers:
  - {style: program, challenge: subtract, source: "read()-read()\n", twin: ["-", +]}
  - {style: scale, challenge: halve, source: "read()/2\n", twin: ["2", "3"], flags: -l}
