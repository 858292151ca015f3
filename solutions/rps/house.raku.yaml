version: 1
language: raku
language_version: '2022.12'
convention:
  as: stdin
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 78
sha256: a9e82fb07e0f9811cc6a5ae7d742ff61b9b1e4cb7f0f4316f23939e269faa3bf
judged:
  cases: 605
  published: 5
  seed: 354825188
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
