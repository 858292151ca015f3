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
bytes: 22
sha256: bdbd81b7a66a2dfd80a13d5bb4d7fbfe33544ff7001f78c6656cd385533e8788
judged:
  cases: 303
  published: 3
  seed: 409591163
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
