version: 1
language: perlsub
language_version: 5.36.0
convention:
  as: function
  input: default
  output: exact
  function: null
  result: mutate
  flags: []
bytes: 37
sha256: f987cef25222275910efaaa94a0c8d0f502c5ff6c4b0340bad6d0cede7042c28
judged:
  cases: 3
  published: 3
  seed: 483391438
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
