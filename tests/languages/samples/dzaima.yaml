answers:
  - {style: train, challenge: subtract, source: "⊣-⊢", twin: ["-", "+"], found: {as: function}}
  - {style: prompt, challenge: increment, source: "1+⎕", twin: ["1", "2"]}
functions:
  outermost: "g←{'f'} ⍝ unlike f\nf←{2×h⍵}\nh←⊢"
  subtract: "-"
  text: ⊢
  grid: ⍉⍉
  total: +/
  halve: ÷∘2
  truth: 0∘<
  prints: "{⎕←⍺-⍵}"
  raises: "{⍵⊃1 2}"
  unparsed: (-
lacks:
  map: it has no maps
  mutates: arguments are values
rps: "{b←1⌽⍵⋄(⌈/0,⍺+b-+/⍺),+/⍺⌊b}"
