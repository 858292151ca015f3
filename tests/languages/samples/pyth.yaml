answers:
  - style: implicit input
    challenge: increment
    source: "hM"
    twin: ["h", "t"]
  - style: a character that is one byte to it
    challenge: double
    source: "*Q-C\"é\"231"
    twin: ["231", "230"]
  - style: greatest common divisor, which Python 3.9 took from it
    challenge: double
    source: "i*Q4*Q6"
    twin: ["6", "7"]
  - {style: function, challenge: double, source: "L&b+2ytb", twin: ["2", "3"], found: {function: "y"}}
  - {style: function of two arguments, challenge: subtract, source: M-GH, twin: ["-", "+"], found: {as: function}}
  - {style: program with a right helper, challenge: double, source: "L*2b+0yQ", twin: ["0", "1"]}
functions:
  outermost: "L*2hbDhbRb"
  subtract: M-GH
  text: Lb
  grid: LCCb
  map: DhbRb
  total: J0L+Jsb
  halve: Lcb2
  truth: L>b0
  prints: Mp-GH
  mutates: LmXdb1Ub
  raises: L/*bbb
  unparsed: M-G.
rps: ".N,eS+0m-sdNJC,T.<Y1shMSMJ"
