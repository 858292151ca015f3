version: 1
language: perl
language_version: 5.36.0
convention:
  as: stdin
  input: lists
  output: exact
  function: null
  result: print
  flags:
  - -p
bytes: 101
sha256: 0796fbe1288838da4fbb88d74a6e28293d0b6232f398d33e1185d257027dde78
judged:
  cases: 5521
  published: 5
  seed: 429846445
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
