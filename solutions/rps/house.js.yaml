version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: lists
  output: exact
  function: null
  result: return
  flags: []
bytes: 67
sha256: f5e3f62512bbab480c8fbb834ade90c409bb53321a57567bf144975de4dbcaba
judged:
  cases: 5521
  published: 5
  seed: 504357637
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
