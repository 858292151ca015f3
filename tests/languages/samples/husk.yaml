answers:
  - {style: two arguments, challenge: subtract, source: "`-", twin: ["-", "+"]}
  - {style: a list, challenge: increment, source: m→, twin: [→, ←]}
  - {style: an endless list, challenge: squares, source: m□ΘN, twin: [□, D], io: open}
  - {style: a character, challenge: code, source: "+0c", twin: ["0", "1"]}
