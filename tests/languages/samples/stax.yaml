answers:
  - {style: two values on a line, challenge: subtract, source: s-N, twin: ["-", "+"]}
  - {style: text, challenge: reverse, source: r, twin: [r, o]}
  - {style: packed, challenge: double, source: 'ö▼ì$╥', twin: ['ö▼ì$╥', 'ö▼ì$╙']}
  - {style: a compressed string, challenge: hello, source: "`A;'jn#`'!+", twin: ["!", "?"]}
