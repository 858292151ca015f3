version: 1
language: bash
language_version: 5.2.15
convention:
  as: argv
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 85
sha256: eabfee59c45bccc58df8aeff6730e2de48630697a1e1ce7a4870f9bf68c9c0ae
judged:
  cases: 5521
  published: 5
  seed: 394637338
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
