answers:
  - {style: text, challenge: reverse, source: ",[>,]<<[.<]", twin: ["<<", "<<<"]}
  - style: byte values in and out
    challenge: double
    source: ",[-<++>]<."
    twin: [++, +++]
    io: open
  - style: a list of byte values, in and out
    challenge: total
    source: ",[[-<+>],]<."
    twin: ["<.", "<+."]
    io: open
  - style: a byte for truth
    challenge: odd
    source: ",[->+<[->-]>[->>+<]<<]>>>."
    twin: [">>>.", ">>>>."]
    io: open
  - style: unary in and out
    challenge: double
    source: ",----------[++++++++++..,----------]"
    twin: ["..", "..."]
    io: open
  - style: a byte value in, unary out
    challenge: double
    source: "+++++++[>+++++++<-],[->..<]"
    twin: ["..", "..."]
    io: open
  - style: unary in, a byte value out
    challenge: double
    source: ",----------[>++<,----------]>."
    twin: [++, +++]
    io: open
