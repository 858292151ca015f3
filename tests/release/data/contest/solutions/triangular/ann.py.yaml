version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default+from-1
  output: exact
  function: null
  result: return
  flags: []
bytes: 17
sha256: f271fee0623ae2f45f4c0e52a59bdd3b6593f65d392b8342bef0b839b052c56f
judged:
  cases: 105
  published: 4
  seed: 791441025
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
