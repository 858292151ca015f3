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
bytes: 19
sha256: 8b146b835aaddda8a0997be4c28297f2158f3de8622c848eb5e4b8c7befe98ac
judged:
  cases: 4
  published: 4
  seed: 626466189
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
