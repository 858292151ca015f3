version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: list
  output: exact
  function: null
  result: return
  flags: []
bytes: 18
sha256: 70ed74aa25dd093a5fe60cde6921bec20b38a6b90229705fc795382f062358bc
judged:
  cases: 4
  published: 4
  seed: 267781382
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
