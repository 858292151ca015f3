version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: card
  output: exact
  function: f
  result: return
  flags: []
bytes: 147
sha256: 6d6d607b33f7f9d8895b603040f7bee418479d201949598feacd248fc668b445
judged:
  cases: 753
  published: 3
  seed: 119911313
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
