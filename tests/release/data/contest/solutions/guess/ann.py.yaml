version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 17
sha256: 285fb0ba781169d6d76d664413f79d3c276650af1c02cf03b9aad8ae5d3a7fb4
judged:
  cases: 900
  published: 0
  seed: 480347657732634
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
  share: 1.0
  points: 1.184
