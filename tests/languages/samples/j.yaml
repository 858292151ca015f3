answers:
  - {style: tacit dyad, challenge: subtract, source: "[+-@]", twin: ["+", "*"], found: {as: function}}
  - {style: named verb with a helper, challenge: double, source: "g=.]\nf=.g+g", twin: ["+", "*"]}
  - {style: explicit definition, challenge: subtract, source: "4 :0\nx-y\n)", twin: ["-", "+"]}
  - {style: adverb, challenge: subtract, source: "&-", twin: ["-", "+"]}
  - {style: list of one, challenge: increment, source: ">:", twin: [">", "<"]}
  - {style: boxes, challenge: increment, source: ">:&.>", twin: [">:", "<:"]}
  - {style: a global named y, challenge: double, source: "y=:2\n*&y", twin: ["2", "3"]}
  - {style: noun that a session shows, challenge: hello, source: "'Hello, ','golf!'", twin: ["!", "?"]}
  - {style: program, challenge: halve, source: '-:".1!:1]1', twin: ["-", "+"], found: {as: stdin}}
functions:
  outermost: "g=:'f'\"_ NB. unlike f\nf=:2*h\nh=:]"
  subtract: "-"
  text: "]"
  grid: "]"
  total: +/
  halve: "-:"
  truth: ">&0"
  prints: stdout@":@-
  raises: "{&1 2@(5&*^:(_1&=))@<:"
  unparsed: (-
lacks:
  map: it has no maps
  mutates: arguments are values
rps: "(([:>./0,+-+/@[),+/@:<.)1&|."
