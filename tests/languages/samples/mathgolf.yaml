answers:
  - style: two inputs
    challenge: subtract
    source: "\\-"
    twin: ["-", "+"]
  - style: its code page
    challenge: total
    source: "Σ"
    twin: ["Σ", "£"]
