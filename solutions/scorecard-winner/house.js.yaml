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
bytes: 131
sha256: 3d6b391cf887f97c1b40c289975b10c3b9ee1cf890473c48e34d1f8896376b29
judged:
  cases: 753
  published: 3
  seed: 234119849
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
