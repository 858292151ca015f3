version: 1
language: cpp
language_version: 12.2.0
convention:
  as: stdin
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 148
sha256: 2f6dcde5685ef19b8f8baeda2f3e2e21a1f9dfda465e81acc94e4f4409894340
judged:
  cases: 5521
  published: 5
  seed: 53270229
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
