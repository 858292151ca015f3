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
bytes: 29
sha256: 2dabdbe11de78eebec0bd615061f8577be2eaecd854cc6a42fe81bc6aec40543
submitted: '2025-01-30T12:00:00.000+00:00'
judged:
  cases: 9
  published: 9
  seed: 58022051
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
