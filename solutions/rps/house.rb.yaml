version: 1
language: ruby
language_version: 3.1.2
convention:
  as: function
  input: lists
  output: exact
  function: null
  result: return
  flags: []
bytes: 64
sha256: e518c02192e4dee7ddcfe4a3dd6d00d78573e11af73bc08bb91b85aa0290bccd
judged:
  cases: 5521
  published: 5
  seed: 433974206
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
