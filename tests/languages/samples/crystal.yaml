answers:
  - {style: program, challenge: increment, source: "p read_line.split.map &.to_i.+ 1", twin: [+ 1, + 2]}
