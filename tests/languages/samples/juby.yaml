answers:
  - {style: a symbol, challenge: total, source: ":sum", twin: [sum, max]}
  - {style: operators, challenge: increment, source: ":*&(:+&1)", twin: ["1", "2"]}
functions:
  subtract: ":-"
  text: ":itself"
  grid: ":itself"
  map: ":itself"
  total: ":sum"
  halve: "~:/&2"
  truth: ":<&0"
  prints: ":-|-:print"
  mutates: "->l{l.map!(&:succ)}"
  raises: "->n{n/n*n}"
  outermost: "E=->n{\"F\" # F\n}\nF=->n{H[n]}\nH=:*&2"
  curried: ":& &:-"
  unparsed: ":-|("
