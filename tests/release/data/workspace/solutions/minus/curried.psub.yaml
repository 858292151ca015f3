version: 1
language: perlsub
language_version: 5.36.0
convention:
  as: curried
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 30
sha256: 7ef871dc262f7c849764ff27b4d73a0c248d0cb348cb9943d74edf9fa6e32200
judged:
  cases: 4
  published: 4
  seed: 890219722
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
