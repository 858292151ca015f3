version: 1
language: thunno2
language_version: 2.2.33
convention:
  as: literal
  input: no-n
  output: exact
  function: null
  result: print
  flags: []
bytes: 15
sha256: e78f82159b50b32b2ca532c087f766a4ecb47c65c021b5ac9bfd2d6caf3a9e85
judged:
  cases: 605
  published: 5
  seed: 600305694
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
