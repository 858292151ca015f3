version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: f
  result: return
  flags: []
bytes: 47
sha256: 7adf0f5d78ab3db12be4c18e8af989ee1feada19373df2cd838d11f315c97b1b
judged:
  cases: 63
  published: 3
  seed: 820083731
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
