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
bytes: 16
sha256: 3b16ad02f1474182c75b3cb31cfdf63627f51acbc45cf0e66e754f79948c4d05
judged:
  cases: 3
  published: 3
  seed: 141562263
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
