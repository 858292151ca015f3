version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: default
  output: exact
  function: f
  result: return
  flags: []
bytes: 30
sha256: a2865790ecedd510f7a6e019ddd709ba6fe5017f2d8ff969820a3e8a7f81dd4f
judged:
  cases: 3
  published: 3
  seed: 22839391
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
