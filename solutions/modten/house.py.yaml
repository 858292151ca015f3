version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: hand-words
  output: sign
  function: null
  result: return
  flags: []
bytes: 120
sha256: 5248262324fdc714d0bd29f007956c4296ef47dd78aa6f9c0b1e3c7d0a4ba26f
judged:
  cases: 6499215
  published: 15
  seed: 183938968
  exhaustive: true
  bounded: false
  sandbox: bubblewrap
