version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: key
  output: exact
  function: null
  result: mutate
  flags: []
bytes: 205
sha256: 8db6bf67d70d8145620c47c0d26eeb8a7a1be7c78cb477f0b4f28ac47e47cf63
judged:
  cases: 94278
  published: 6
  seed: 695040045
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
