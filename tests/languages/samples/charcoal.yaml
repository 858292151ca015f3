answers:
  - style: numbers
    challenge: subtract
    source: "Ｉ⁻ＮＮ"
    twin: ["⁻", "⁺"]
  - style: text
    challenge: reverse
    source: "⮌Ｓ"
    twin: ["⮌", ""]
