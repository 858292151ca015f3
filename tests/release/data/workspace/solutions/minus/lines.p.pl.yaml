version: 1
language: perl
language_version: 5.36.0
convention:
  as: stdin
  input: default
  output: exact
  function: null
  result: print
  flags:
  - -p
bytes: 6
sha256: cf60106ea1d999c254031e671fa3bb885aa1fdec4529b4b471373d8e7f95d281
judged:
  cases: 4
  published: 4
  seed: 535468146
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
