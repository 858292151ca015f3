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
bytes: 11
sha256: d44a81a2cdd030aa67072f89ad6d6c76d574f3070556d38adb1393c0e21917ab
judged:
  cases: 2
  published: 2
  seed: 381194249
  exhaustive: false
  bounded: false
  sandbox: bubblewrap
