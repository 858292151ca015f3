version: 1
language: dc
language_version: 1.07.1
convention:
  as: stdin
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 65
sha256: b446c1d8f45cb7dcbf2c04d0f1f42f484745ac1d1de3260dc266d301dd7def5e
judged:
  cases: 5521
  published: 5
  seed: 477240248
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
