version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: two
  output: values
  function: null
  result: return
  flags: []
bytes: 20
sha256: 668bd4304b0529dcee47c89c419f1b02fa7cdab3b621cd86fc00b83edd21c4f0
judged:
  cases: 33
  published: 6
  seed: 752370116
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
