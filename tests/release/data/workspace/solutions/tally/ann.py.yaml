version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 33
sha256: f32801f5a3de39a0f432887364ee6981d17e673f605d7668460dd9922875dc57
judged:
  cases: 2
  published: 2
  seed: 626051825
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
