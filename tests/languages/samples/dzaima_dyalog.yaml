answers:
  - {style: guard and replicate, challenge: double, source: "{⍵>0:+/2/⍵⋄0}", twin: ["2", "3"]}
  - {style: origin 0, challenge: double, source: "{⍵+1+⌈/⍳⍵}", twin: ["1", "3"], found: {input: default+types:origin0}}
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
