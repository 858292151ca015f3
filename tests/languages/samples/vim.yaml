answers:
  - {style: a count, challenge: subtract, source: "jC\x12=-\x12\"\n\ekJs+\e0C\x12=\x12\"\n", twin: ["s+", "s*"]}
  - {style: left in insert mode, challenge: hello, source: "iHello, golf?⇠⌦!", twin: ["⇠", ""]}
