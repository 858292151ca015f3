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
