version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: default+bigint
  output: exact
  function: null
  result: return
  flags: []
bytes: 13
sha256: 987ad57179169624785f05a6db6f8acb723f0f7f0c6c2765fe20b4672d9e74d1
judged:
  cases: 4
  published: 4
  seed: 659860702
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
