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
bytes: 69
sha256: 2211296b67625e5e2e454fac3f37f227d5bc505db480f284834275e42b1341ff
judged:
  cases: 5521
  published: 5
  seed: 437682474
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
