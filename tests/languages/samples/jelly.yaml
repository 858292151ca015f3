answers:
  - {style: dyadic link, challenge: subtract, source: _, twin: [_, +], found: {as: function}}
  - {style: link whose list of one prints as a number, challenge: increment, source: ‘, twin: [‘, ’], found: {result: return}}
  - {style: program, challenge: subtract, source: ³_⁴, twin: [_, +], found: {as: literal}}
  - {style: "a test for primes, which SymPy has moved", challenge: double, source: ×7ÆP‘¤, twin: ["7", "8"]}
  - {style: "a modular inverse, which SymPy has moved", challenge: double, source: ×3æi5¤, twin: ["3", "2"]}
functions:
  subtract: _
  text: {source: ¹, input: default+types:text}
  grid: ¹
  total: S
  halve: H
  truth: ">0"
  prints: _Ȯ
  raises: ¹Ɠ¹?
  unparsed: €
lacks:
  outermost: its functions have no names
  map: it has no maps
  mutates: its atoms change no argument
rps: "+_S{»0,«§\nṙ2ç"
