version: 1
language: java
language_version: 17.0.15
convention:
  as: argv
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 188
sha256: 5a85e5322d449f88da310e05d19939369deb60167d6c9dd58e2e97ac368f311c
judged:
  cases: 653
  published: 5
  seed: 994570061
  exhaustive: false
  bounded: true
  sandbox: bubblewrap
