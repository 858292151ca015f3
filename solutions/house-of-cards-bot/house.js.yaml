version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: totals
  output: exact
  function: null
  result: return
  flags: []
bytes: 79
sha256: 03b986a32f8c7b3925bf617936f97000e480310d49bcd0f7cbd928681914f7a7
judged:
  cases: 3000
  published: 0
  seed: 603732895751
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
  share: 0.621
  points: 148.747
