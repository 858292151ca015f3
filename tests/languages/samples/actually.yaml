answers:
  - style: its code page
    challenge: total
    source: "Σ"
    twin: ["Σ", "π"]
