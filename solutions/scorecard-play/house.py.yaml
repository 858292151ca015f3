version: 1
language: python
language_version: 3.11.7
convention:
  as: function
  input: key
  output: exact
  function: f
  result: mutate
  flags: []
bytes: 230
sha256: 786bbc8fd100c46b5500190d14efc5f0d66043ce737b80ac852641d36b0d1a9e
judged:
  cases: 94278
  published: 6
  seed: 202457880
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
