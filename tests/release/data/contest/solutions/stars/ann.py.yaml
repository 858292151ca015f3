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
bytes: 28
sha256: 96e908f320252f14534629299a4933ee31877d0f1d875ce63e3c2ecbe8663d17
judged:
  cases: 6
  published: 6
  seed: 235976973
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
