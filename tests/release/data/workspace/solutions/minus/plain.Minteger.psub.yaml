version: 1
language: perlsub
language_version: 5.36.0
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags:
  - -Minteger
bytes: 16
sha256: fb5491f2ac638950cc5bca0bc702c5887c27032b966c803a199c0a5cc2450167
judged:
  cases: 4
  published: 4
  seed: 384229179
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
