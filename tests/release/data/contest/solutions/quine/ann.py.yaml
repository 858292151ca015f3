version: 1
language: python
language_version: 3.11.7
convention:
  as: stdin
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 39
sha256: a3e22718668f6a80728667ef80dead530a0ae85985c01a3bc147abbef7510370
judged:
  cases: 1
  published: 1
  seed: 148211292
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
