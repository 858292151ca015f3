version: 1
language: raku
language_version: '2022.12'
convention:
  as: function
  input: lists
  output: exact
  function: null
  result: return
  flags: []
bytes: 51
sha256: 7e1c8ad36f9d437789d91b098d944e3565482e615c9209c5e4fa55ca33c4c0df
judged:
  cases: 5521
  published: 5
  seed: 275825899
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
