version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default+spread
  output: exact
  function: null
  result: return
  flags: []
bytes: 22
sha256: 0f23a0276173b7d5277205fd41bc89f54917c55674cfd593e442719c259241d3
submitted: '2026-12-30T00:14:26.493+00:00'
judged:
  cases: 303
  published: 3
  seed: 984618462
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
