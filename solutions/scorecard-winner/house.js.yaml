version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: card
  output: exact
  function: null
  result: return
  flags: []
bytes: 128
sha256: 62476fb07dc170ec01747d58c0d23c22a0be27b509855f7798f5af4381838523
judged:
  cases: 753
  published: 3
  seed: 255771776
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
