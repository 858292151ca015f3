version: 1
language: javascript
language_version: 20.20.2
convention:
  as: curried
  input: hand-words
  output: sign
  function: null
  result: return
  flags: []
bytes: 123
sha256: b322cb3653ac604987e124458d54c59733a6da4b13e20d05fcaf38bf3bdb5597
judged:
  cases: 6499215
  published: 15
  seed: 61259051
  exhaustive: true
  bounded: false
  sandbox: bubblewrap
