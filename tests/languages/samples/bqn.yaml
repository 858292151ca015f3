answers:
  - {style: block, challenge: subtract, source: "{𝕨-𝕩}", twin: ["-", "+"], found: {as: function}}
  - {style: named train, challenge: odd, source: "F←1=2|⊢", twin: ["1", "0"]}
  - {style: value that is shown, challenge: hello, source: '"Hello, "∾"golf!"', twin: ["!", "?"]}
functions:
  outermost: "G←\"F\"˙ # unlike F\nH←⊢\nF←{2×H𝕩}"
  subtract: "-"
  text: ⊢
  grid: {source: ⍉⍉, input: default+types:arrays}
  total: +´
  halve: ÷⟜2
  truth: 0⊸<
  prints: •Show-
  raises: ⊢⊣·!0⊸<
  unparsed: (-
lacks:
  map: it has no maps
  mutates: arguments are values
rps: "{b←1⌽𝕩⋄(0⌈´𝕨+b-+´𝕨)⋈+´𝕨⌊b}"
