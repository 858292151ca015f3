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
bytes: 46
sha256: 55f3525c3b0ebe1f10a142b53245785fd71b4f2b7f718289ea5289009c82ce01
judged:
  cases: 1
  published: 1
  seed: 282347583
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
