answers:
  - style: implicit input
    challenge: increment
    source: "hM"
    twin: ["h", "t"]
  - style: a character that is one byte to it
    challenge: double
    source: "*Q-C\"é\"231"
    twin: ["231", "230"]
