version: 1
language: php
language_version: 8.2.37
convention:
  as: argv
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 103
sha256: 645d306df8ce7093286f35d4429194ac6e0175254c30a60123d3d8650aedbdc8
judged:
  cases: 5189
  published: 5
  seed: 578517348
  exhaustive: false
  bounded: true
  sandbox: bubblewrap
