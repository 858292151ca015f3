answers:
  - style: both modes
    challenge: double
    source: "/O\n\\I@/2*"
    twin: ["2", "3"]
