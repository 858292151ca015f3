answers:
  - {style: an instruction that Befunge-93 lacks, challenge: double, source: "&a8-*.@", twin: ["8", "7"]}
