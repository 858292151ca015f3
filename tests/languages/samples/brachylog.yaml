answers:
  - style: a predicate with an output
    challenge: increment
    source: "+₁ᵐ"
    twin: ["₁", "₂"]
  - style: success and failure
    challenge: odd
    source: "%₂1"
    twin: ["1", "0"]
functions:
  subtract: "-"
  text: ≡
  grid: ≡
  total: +
  halve: ;2.0/
  truth: ">0"
  prints: -w
  raises: 0∧10.0;400.0^|≡
  unparsed: "{"
lacks:
  outermost: its functions have no names
  map: it has no maps
  mutates: its values never change
rps: hN&b↺ᵗ\Z+ᵐ⌉;N-;0⌉A∧Z⌋ᵐ+B∧[A,B]
