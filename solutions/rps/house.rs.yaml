version: 1
language: rust
language_version: 1.95.0
convention:
  as: argv
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 181
sha256: 1c1bc010a9f034e884c2eab455cc45f3848ea53b379c8ef8c315a38f13dbeef1
judged:
  cases: 5521
  published: 5
  seed: 27569048
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
