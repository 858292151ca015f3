answers:
  - {style: program, challenge: subtract, source: 'Scanf.scanf"%d %d"(fun a b->print_int(a-b))', twin: [a-b, a+b]}
  - {style: float, challenge: halve, source: "print_float(read_float()/.2.)", twin: ["2", "3"]}
