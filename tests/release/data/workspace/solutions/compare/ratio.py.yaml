version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: ratio
  output: sign
  function: null
  result: return
  flags: []
bytes: 33
sha256: be55b70b040e8f4a14e7258a589c1d32278d1b4ca8d88fc06eb5b1381dd3d8a8
judged:
  cases: 33
  published: 6
  seed: 88484301
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
