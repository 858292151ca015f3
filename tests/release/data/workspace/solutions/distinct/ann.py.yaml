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
bytes: 13
sha256: 268eee6ba7cc089d5b7ac839eb767e0df0fb9c5b5c8b47926f0e2ad9d692bd17
judged:
  cases: 2
  published: 2
  seed: 567078356
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
