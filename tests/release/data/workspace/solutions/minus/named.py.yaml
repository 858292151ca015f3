version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: minus
  result: print
  flags: []
bytes: 35
sha256: 489da93e43485551a1da3facb159561ce12bba323d0cc4f55a1bf17accba2060
judged:
  cases: 4
  published: 4
  seed: 306652689
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
