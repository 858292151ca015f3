answers:
  - {style: decimal, challenge: double, source: ".+\n$.(*2*", twin: ["2", "3"]}
  - {style: no final line end in the input, challenge: reverse, source: "V`(?s).+", twin: [V, O]}
