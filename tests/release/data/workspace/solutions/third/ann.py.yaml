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
bytes: 12
sha256: e6892b62ea53525bb2d96f87292a4cc14ef4ebbe6c1598b6ccdd950f9f1a7c98
judged:
  cases: 2
  published: 2
  seed: 304582156
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
