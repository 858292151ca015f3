version: 1
language: ruby
language_version: 3.1.2
convention:
  as: function
  input: default
  output: exact
  function: null
  result: return
  flags: []
bytes: 11
sha256: 1e9792f1f63a1661a52708829a9483dfab86bc45e95e0157e2aaf117e97c69c8
judged:
  cases: 3
  published: 3
  seed: 68415246
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
