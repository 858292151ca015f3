version: 1
language: python
language_version: 3.11.7
convention:
  as: stdin
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 36
sha256: f5fd7c191c13e9865867511719e2164c82a8bc132f67696449be642372c48996
judged:
  cases: 2
  published: 2
  seed: 531309976
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
