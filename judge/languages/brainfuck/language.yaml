title: brainfuck
aliases: [bf]
heading: 'brain[ -]?(f[u*][c*][k*]|\*{4})'
notes: >-
  The judge's own interpreter runs it: cells are bytes that wrap, the tape extends both ways, and the
  end of input reads as 0. Under `io: open` integers may be byte values or unary.
extensions: [bf, b]
# Debian's beef cannot read or write the bytes 0 and 255.
program: [gcc, cc]
compile: ["{program}", -O1, "{folder}/interpreter.c", -o, "{built}"]
run: ["{built}", "{source}"]
ways: [stdin, lines]
integer_forms: [bytes, unary]
falsy: ["0", '""']
syntax_error: '(?m)^unmatched [][]'
tested_with: "gcc 12"
smoke: "+++++++[>+++++++<-]>+++.--."
packages: {apt: [gcc, libc6-dev]}
install: xcode-select --install
