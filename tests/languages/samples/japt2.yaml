answers:
  - style: a regular expression
    challenge: reverse
    source: "f/./ Ô¬"
    twin: ["Ô", ""]
