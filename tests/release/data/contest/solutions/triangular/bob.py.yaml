version: 1
language: python
language_version: 3.11.7
convention:
  as: endless
  input: default
  output: exact
  function: null
  result: print
  flags: []
bytes: 32
sha256: 15061930532247d18bd56d0ce7d04b6bf55f3c63264b8549b035f23f9acbeb97
judged:
  cases: 105
  published: 4
  seed: 490082301
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
