version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: two
  output: sign
  function: null
  result: return
  flags: []
bytes: 14
sha256: 94893ad95da4dbf1976591a2adf877a864b2ce2d8af330872b295c3785f11b3a
judged:
  cases: 33
  published: 6
  seed: 594161222
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
