version: 1
language: c
language_version: 12.2.0
convention:
  as: stdin
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 41
sha256: efca3d35509cc1bf1ee833fbb93c3e4c60cb7a8111904816a7588215052ca281
judged:
  cases: 4
  published: 4
  seed: 327493379
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
