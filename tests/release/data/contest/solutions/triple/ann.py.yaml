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
bytes: 14
sha256: 48a82ea0b4f74ce3873d18528e0bf968ffa25ebe524bbcdbf807e44e4b094486
judged:
  cases: 153
  published: 3
  seed: 620099022
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
