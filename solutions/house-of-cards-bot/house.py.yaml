version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: totals
  output: exact
  function: null
  result: return
  flags: []
bytes: 81
sha256: 39fc202cb5a812852eb299391b8e1390b91b0f9eb4cb9e4d0d621416b7a125f0
judged:
  cases: 3000
  published: 0
  seed: 781990387479032
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
  share: 0.632
  points: 149.703
